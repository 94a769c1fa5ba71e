import { ipcMain } from 'electron'
import { CALL_CHANNEL } from '../../shared/bridge-channels'
import { fail } from '../../shared/result'
import type { AuditLog } from '../base/audit-log'
import type { Pages } from '../window/app-page'
import type { Gate } from './gate'

const SIDES = ['portal', 'citizen'] as const

/** Every call from a page arrives here. Only the app's own documents get through, and the gate is told whose it is. */
export function listenToPages(pages: Pages, gate: Gate, audit: AuditLog) {
  ipcMain.handle(CALL_CHANNEL, (event, name: unknown, input: unknown) => {
    const side = SIDES.find((one) => pages[one]?.owns(event.sender))
    if (side && pages[side]?.isOwnFrame(event.senderFrame)) return gate(name, input, side)
    // A document that is being replaced may still have calls on their way; they are dropped, but not logged as coming
    // from a foreign page.
    if (!side) audit.record('bridge.foreign-sender', {})
    return fail('forbidden')
  })
}
