import { app, powerMonitor } from 'electron'
import type { Portal } from '../terminal/portal'
import type { Watchdog } from '../terminal/watchdog'
import { wipeBrowserState, wipeClipboards } from '../terminal/wipe'
import type { Visits } from './visits'

/** Must run before the app is ready. */
export function prepareHandovers() {
  // The fresh page paints behind the curtain before that is lifted, and Chromium stops painting a covered window.
  app.commandLine.appendSwitch('disable-backgrounding-occluded-windows')
  // The last person's document must be destroyed, not kept for a way back.
  app.commandLine.appendSwitch('disable-back-forward-cache')
}

/** Keeps the page in step with the visits: the idle warning, and a blank and fresh page between two people. */
export function handOverPageBetweenVisits(visits: Visits, portal: Portal, watchdog: Watchdog) {
  visits.on('idleWarning', (secondsLeft) => portal.send('visit.idleWarning', { secondsLeft }))
  visits.on('extended', () => portal.send('visit.extended', null))

  visits.on('ended', () => {
    if (portal.window.isDestroyed()) return
    try {
      portal.hide()
      portal.send('visit.ended', null)
    } finally {
      // A page that stayed would answer the watchdog's pings for ever, with no visit behind it.
      watchdog.replaceDocument()
      void wipeBrowserState(portal.contents)
    }
  })

  // Raised for a new document, never for a change of hash.
  portal.contents.on('did-navigate', () => {
    portal.contents.navigationHistory.clear()
    visits.openNext()
  })

  // Once the next person's page is up, so that they do not wait for it.
  visits.on('ended', () => portal.once('revealed', () => portal.collectOldDocuments()))

  // The idle clock stands still while the machine sleeps, and someone else may be the one to wake it.
  powerMonitor.on('suspend', () => visits.current.isAtRest || visits.end('idle'))

  // Quitting does not end the visit, which a counter may remember. A clipboard manager would outlive it, though.
  app.once('before-quit', () => visits.current.isAtRest || wipeClipboards())
}
