import { screen } from 'electron'
import type { ServiceState } from '../../shared/contract/terminal'
import type { AuditLog } from '../base/audit-log'
import type { LoadedConfig } from '../config/load'
import type { CitizenSide } from './citizen-side'
import type { Visits } from '../visit/visits'
import type { AppPage, Pages } from '../window/app-page'
import { citizenMonitorOf } from './citizen-monitor'
import { CitizenWindow } from './citizen-window'
import { followVisits } from '../window/handover'
import { watchPage } from '../window/page-faults'
import { wipeBrowserState } from '../window/wipe'

interface DisplayParts {
  loaded: LoadedConfig
  visits: Visits
  citizenSide: CitizenSide
  availability: { state: ServiceState; on(event: 'changed', listener: () => void): void }
  audit: AuditLog
}

const findMonitor = () => citizenMonitorOf(screen.getAllDisplays(), screen.getPrimaryDisplay())

/** Opens the citizen's page, with the portal's watchdog and wipe. Unlike the portal's, its faults do not end the visit. */
function openPage(
  { loaded, visits, citizenSide, availability, audit }: DisplayParts,
  portal: AppPage,
  setWorking: (isWorking: boolean) => void,
) {
  const page = new CitizenWindow(loaded, portal.window)
  const watchdog = watchPage(page, visits, Promise.resolve(), (outcome, retryInMs) => {
    audit.record('citizen-display.fault', { outcome, retryInMs })
    setWorking(false)
  })
  followVisits(visits, page)
  visits.on('ended', () => {
    if (page.window.isDestroyed()) return
    page.retire()
    void wipeBrowserState(page.contents)
  })
  visits.on('opened', () => watchdog.replaceDocument())

  const showView = () => page.send('citizenSide.changed', citizenSide.viewOf(visits.current))
  citizenSide.on('changed', showView)
  const showService = () => page.send('terminal.serviceChanged', availability.state)
  availability.on('changed', showService)
  page.on('revealed', () => {
    showService()
    showView()
    setWorking(true)
  })
  page.loadFreshDocument()
  return page
}

/** Keeps the citizen's window on the second monitor while there is one, and out of sight while there is not. */
export function runCitizenDisplay(parts: DisplayParts, pages: Pages) {
  const { visits, citizenSide, audit } = parts
  const { portal } = pages
  let page: CitizenWindow | undefined
  let isPageWorking = true
  let isPortalUp = false

  function report() {
    const hasMonitor = findMonitor() !== undefined
    const isReady = isPageWorking && hasMonitor
    if (isReady !== citizenSide.isReady) audit.record(isReady ? 'citizen-display.ready' : 'citizen-display.lost', {})
    citizenSide.setDisplay(isReady ? 'ready' : hasMonitor ? 'restarting' : 'missing')
  }

  function setWorking(isWorking: boolean) {
    isPageWorking = isWorking
    report()
  }

  function arrange() {
    if (portal.window.isDestroyed()) return
    const monitor = findMonitor()
    if (!monitor) page?.withdraw()
    else if (isPortalUp) {
      pages.citizen = page ??= openPage(parts, portal, setWorking)
      page.fill(monitor)
    }
    report()
  }

  screen.on('display-added', arrange).on('display-removed', arrange).on('display-metrics-changed', arrange)
  arrange()
  // The portal stays the app's first page, and does not share its launch with a second one.
  portal.once('revealed', () => {
    isPortalUp = true
    arrange()
  })
  // Closing the portal quits only if it is the last window.
  portal.window.once('closed', () => page?.window.destroy())

  const tellClerk = () => portal.send('counter.changed', citizenSide.stateOf(visits.current))
  citizenSide.on('changed', tellClerk)
  // It may have changed while the document was loading.
  portal.on('revealed', tellClerk)
}
