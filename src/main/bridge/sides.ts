import type { MethodName } from '../../shared/contract'
import type { Side } from '../../shared/contract/citizen-side'

/** All that the citizen's window may call. It reads nothing of the account, and starts no action. */
const OPEN_TO_CITIZENS_WINDOW: ReadonlySet<MethodName> = new Set<MethodName>([
  'citizenSide.answer',
  'legal.text',
  'payments.focusGateway',
  'payments.placeGateway',
  'payments.stop',
  'payments.typeInGateway',
  'speech.say',
  'speech.stop',
  'terminal.ready',
  'terminal.savePreferences',
  'terminal.start',
  'visit.end',
  'visit.extend',
  'visit.setFinished',
  'visit.touch',
])

/** The portal may call everything else, but can never answer for the citizen. */
export const mayCall = (side: Side, name: MethodName) =>
  side === 'citizen' ? OPEN_TO_CITIZENS_WINDOW.has(name) : name !== 'citizenSide.answer'
