import { z } from 'zod'
import { parseEmail, parseSignInId, parseSmsCode } from '../values'
import { action, noInput, returns } from './method'
import { chosenPassword } from './new-password'
import type { SignInOutcome } from './session'
import { typed } from './typed'

const recoveryIdentity = z.object({ email: typed(parseEmail), taxId: typed(parseSignInId) })
export type RecoveryIdentity = z.infer<typeof recoveryIdentity>

export interface CodeSent {
  /** Where the code went, as the backend shows it; may be empty. */
  phone: string
}

/** `no-token`: the backend gave no reset token for the code, so the password cannot be changed. */
export type RecoveryOutcome = 'accepted' | 'no-token'

/** The steps build on each other. What they have established, the reset token above all, stays in main. */
export const recoveryMethods = {
  /** Sends no code if the person has one (`hasCode`), or if this visit has sent one to them and has had none accepted or refused since. */
  'recovery.start': action({
    access: 'visitor',
    citizenConfirms: 'nothing',
    input: recoveryIdentity.extend({ hasCode: z.boolean().optional() }),
    output: returns<CodeSent>(),
  }),
  'recovery.resendCode': action({
    access: 'visitor',
    citizenConfirms: 'nothing',
    input: noInput,
    output: returns<CodeSent>(),
  }),
  'recovery.verifyCode': action({
    access: 'visitor',
    citizenConfirms: 'code',
    input: z.object({ code: typed(parseSmsCode) }),
    output: returns<RecoveryOutcome>(),
  }),
  'recovery.setPassword': action({
    access: 'visitor',
    citizenConfirms: 'newPassword',
    input: chosenPassword,
    output: returns<RecoveryOutcome>(),
  }),
  /** Signs in with the password that was just set. It works once, for a few seconds, and is `forbidden` otherwise. */
  'recovery.signIn': action({
    access: 'visitor',
    citizenConfirms: 'nothing',
    input: noInput,
    output: returns<SignInOutcome>(),
  }),
}
