import type { recoveryMethods } from '../../../shared/contract/recovery'
import * as recovery from '../../accounts/recovery'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

export const recoveryHandlers = ({ clock, journal }: Services): HandlersOf<typeof recoveryMethods> => ({
  'recovery.start': (identity, visit) => recovery.startRecovery(visit, identity),
  'recovery.resendCode': (_input, visit) => recovery.resendRecoveryCode(visit),
  'recovery.verifyCode': ({ code }, visit) => recovery.verifyRecoveryCode(visit, code),
  'recovery.setPassword': (chosen, visit) => recovery.setRecoveredPassword({ clock, journal }, visit, chosen),
  'recovery.signIn': (_input, visit) => recovery.signInAfterRecovery(clock, visit),
})
