import { ipcMain } from 'electron'
import { CALL_CHANNEL } from '../../shared/bridge-channels'
import { fail } from '../../shared/result'
import type { AuditLog } from '../base/audit-log'
import type { Portal } from '../window/portal'
import type { Gate } from './gate'

/** Every call from the page arrives here. Only the portal's own document gets through to the gate. */
export function listenToPortal(portal: Portal, gate: Gate, audit: AuditLog) {
  ipcMain.handle(CALL_CHANNEL, (event, name: unknown, input: unknown) => {
    if (portal.isOwnFrame(event.senderFrame)) return gate(name, input)
    // A document that is being replaced may still have calls on their way; those are late, not foreign.
    if (event.sender !== portal.contents) audit.record('bridge.foreign-sender', {})
    return fail('forbidden')
  })
}
