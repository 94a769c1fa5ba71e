import type { MethodName } from '../../shared/contract'

/** All that a locked visit may call. None of these shows or changes anything of the account. */
export const OPEN_WHILE_LOCKED: ReadonlySet<MethodName> = new Set<MethodName>([
  'citizenSide.answer',
  'counter.cancelStep',
  'demo.advance',
  'demo.overview',
  'help.faqs',
  'payments.recheck',
  'payments.stop',
  'payments.unlock',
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
