import { clipboard } from 'electron'
import type { Portal } from '../terminal/portal'
import type { Visits } from './visits'

/** Keeps the page in step with the visits: the idle warning, and a blank and fresh page between two people. */
export function handOverPageBetweenVisits(visits: Visits, portal: Portal) {
  visits.on('idleWarning', (secondsLeft) => portal.send('visit.idleWarning', { secondsLeft }))
  visits.on('extended', () => portal.send('visit.extended', null))

  visits.on('ended', () => {
    portal.hide()
    portal.send('visit.ended', null)
    clipboard.clear()
    void portal.contents.session.clearStorageData()
    portal.loadFreshDocument()
  })

  // Raised for a new document, never for a change of hash.
  portal.contents.on('did-navigate', () => {
    portal.contents.navigationHistory.clear()
    visits.openNext()
  })
}
