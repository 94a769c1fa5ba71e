// One page process serves every visit, because a new one each time more than doubles the wait after a logout.
import { app, powerMonitor } from 'electron'
import type { AppPage } from './app-page'
import type { Portal } from './portal'
import type { Watchdog } from './watchdog'
import { wipeBrowserState, wipeClipboards } from './wipe'
import { collectEndedVisits } from './collect-garbage'
import type { Visits } from '../visit/visits'

/** By then the next visit's page is drawn, and the next person has not started to use it. */
const COLLECT_AFTER_MS = 300

/** Must run before the app is ready. */
export function prepareHandovers() {
  // The fresh page paints behind the curtain before that is lifted, and Chromium stops painting a covered window.
  app.commandLine.appendSwitch('disable-backgrounding-occluded-windows')
  // The last person's document must be destroyed, not kept for a way back.
  app.commandLine.appendSwitch('disable-back-forward-cache')
}

/** What each of the app's pages needs: the idle warning, and no way back to the document of an ended visit. */
export function followVisits(visits: Visits, page: AppPage) {
  const { contents } = page
  visits.on('idleWarning', (secondsLeft) => page.send('visit.idleWarning', { secondsLeft }))
  visits.on('extended', () => page.send('visit.extended', null))
  // Raised for a new document, never for a change of hash.
  contents.on('did-navigate', () => contents.navigationHistory.clear())
  visits.on('ended', () => page.once('revealed', () => setTimeout(collectEndedVisits, COLLECT_AFTER_MS, contents)))
}

/** Keeps the portal in step with the visits, with a blank and then a fresh page between two people. */
export function handOverPageBetweenVisits(visits: Visits, portal: Portal, watchdog: Watchdog) {
  const { contents } = portal
  followVisits(visits, portal)

  visits.on('ended', () => {
    if (portal.window.isDestroyed()) return
    try {
      portal.hide()
      portal.send('visit.ended', null)
    } finally {
      // A page that stayed would answer the watchdog's pings for ever, with no visit behind it.
      watchdog.replaceDocument()
      void wipeBrowserState(contents)
    }
  })

  contents.on('did-navigate', () => visits.openNext())

  // The idle clock stands still while the machine sleeps, and someone else may be the one to wake it.
  powerMonitor.on('suspend', () => visits.current.isAtRest || visits.end('idle'))

  // Quitting does not end the visit, which a counter may remember. A clipboard manager would outlive it, though.
  app.once('before-quit', () => visits.current.isAtRest || wipeClipboards())
}
