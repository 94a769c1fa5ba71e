import { app } from 'electron'
import type { AuditLog } from '../base/audit-log'
import type { Visits } from '../visit/visits'
import { isInFront } from './curtain'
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

/** Puts the portal under a watchdog: whatever goes wrong with the page ends the visit and brings a new one. */
export function recoverFromPageFaults({ visits, audit, restored }: PageFaultParts, portal: Portal): Watchdog {
  const { contents } = portal

  /** A page says that it is ready once it has painted, which it never does minimised or on another workspace. */
  async function revealIfReadyOutOfSight() {
    if (isInFront(portal.window)) return
    const visit = visits.current
    const ready: unknown = await contents.mainFrame.executeJavaScript('document.documentElement.dataset.ready')
    if (ready && !visit.hasEnded) portal.reveal()
  }

  const watchdog = new Watchdog(
    {
      load: () => portal.loadFreshDocument(),
      // A page paused at a breakpoint is not hung.
      ping: async () => contents.isDevToolsOpened() || contents.mainFrame.executeJavaScript('0'),
      // A page that cannot answer is left to the deadline.
      checkReady: () => void revealIfReadyOutOfSight().catch(() => undefined),
      kill: () => portal.killPage(),
    },
    (outcome, retryInMs) => {
      portal.hide()
      audit.record('page.fault', { outcome, retryInMs })
      visits.end('crash')
    },
  )

  contents.on('render-process-gone', () => watchdog.fault('crash'))
  contents.on('did-fail-load', (_event, code, _description, _url, isMainFrame) => {
    if (isMainFrame && code !== ERR_ABORTED) watchdog.fault('load-failed')
  })
  contents.on('did-navigate', () => watchdog.documentArrived())
  portal.on('revealed', () => watchdog.documentReady())

  // The first document waits for a remembered visit, and that may wait for a slow backend.
  const watch = () => void app.once('before-quit', watchdog.watch())
  restored.then(watch, watch)
  return watchdog
}
