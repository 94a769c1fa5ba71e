import { z } from 'zod'
import { parseEmail, parseSignInId, parseSmsCode } from '../values'
import { method, noInput, returns } from './method'
import { chosenPassword } from './new-password'
import { typed } from './typed'

const recoveryIdentity = z.object({ email: typed(parseEmail), taxId: typed(parseSignInId) })
export type RecoveryIdentity = z.infer<typeof recoveryIdentity>

export interface CodeSent {
  /** Where the code went, as the backend shows it; may be empty. */
  phone: string
}

/** `no-token`: the backend has not vouched for the code, so the password cannot be changed. */
export type RecoveryOutcome = 'accepted' | 'no-token'

/** The steps build on each other. What they have established, the reset token above all, stays in main. */
export const recoveryMethods = {
  'recovery.start': method({ access: 'visitor', action: true, input: recoveryIdentity, output: returns<CodeSent>() }),
  'recovery.resendCode': method({ access: 'visitor', action: true, input: noInput, output: returns<CodeSent>() }),
  'recovery.verifyCode': method({
    access: 'visitor',
    action: true,
    input: z.object({ code: typed(parseSmsCode) }),
    output: returns<RecoveryOutcome>(),
  }),
  'recovery.setPassword': method({
    access: 'visitor',
    action: true,
    input: chosenPassword,
    output: returns<RecoveryOutcome>(),
  }),
}
