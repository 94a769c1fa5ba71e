import { once } from 'node:events'
import { app } from 'electron'
import type { PageFault } from '../base/audit-events'
import type { AuditLog } from '../base/audit-log'
import type { Visits } from '../visit/visits'
import type { AppPage } from './app-page'
import type { Portal } from './portal'
import { Watchdog } from './watchdog'

/** Chromium's code for a load that a newer one overtook. */
const ERR_ABORTED = -3

interface PageFaultParts {
  visits: Visits
  audit: AuditLog
  /** Settles once a remembered visit has been restored or forgotten. */
  restored: Promise<void>
}

/** Puts a page under a watchdog: if it crashes or hangs, it is covered and replaced. */
export function watchPage(
  page: AppPage,
  visits: Visits,
  restored: Promise<void>,
  onFault: (fault: PageFault, retryInMs: number) => void,
): Watchdog {
  const { contents } = page

  /** A page says that it is ready once it has painted, which it never does minimised or on another workspace. */
  async function revealIfReadyOutOfSight() {
    if (page.isInFront) return
    const visit = visits.current
    const ready: unknown = await contents.mainFrame.executeJavaScript('document.documentElement.dataset.ready')
    if (ready && !visit.hasEnded) page.reveal()
  }

  const watchdog = new Watchdog(
    {
      load: () => page.loadFreshDocument(),
      // A page paused at a breakpoint is not hung.
      ping: async () => contents.isDevToolsOpened() || contents.mainFrame.executeJavaScript('0'),
      // A page that cannot answer is left to the deadline.
      checkReady: () => void revealIfReadyOutOfSight().catch(() => undefined),
      kill: () => (page.killPage() ? once(contents, 'render-process-gone') : Promise.resolve()),
    },
    (outcome, retryInMs) => {
      page.hide()
      onFault(outcome, retryInMs)
    },
  )

  contents.on('render-process-gone', () => watchdog.fault('crash'))
  contents.on('did-fail-load', (_event, code, _description, _url, isMainFrame) => {
    if (isMainFrame && code !== ERR_ABORTED) watchdog.fault('load-failed')
  })
  contents.on('did-navigate', () => watchdog.documentArrived())
  page.on('revealed', () => watchdog.documentReady())

  // The first document waits for a remembered visit, and that may wait for a slow backend.
  const watch = () => void app.once('before-quit', watchdog.watch())
  restored.then(watch, watch)
  return watchdog
}

/** Whatever goes wrong with the portal's page ends the visit. */
export const recoverFromPageFaults = ({ visits, audit, restored }: PageFaultParts, portal: Portal) =>
  watchPage(portal, visits, restored, (outcome, retryInMs) => {
    audit.record('page.fault', { outcome, retryInMs })
    visits.end('crash')
  })
