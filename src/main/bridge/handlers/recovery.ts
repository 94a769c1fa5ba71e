import { isDeepStrictEqual } from 'node:util'
import type { CodeSent, RecoveryIdentity, recoveryMethods } from '../../../shared/contract/recovery'
import type { SignInBy } from '../../../shared/contract/session'
import { SIGN_IN_AFTER_RECOVERY_MS } from '../../../shared/limits'
import { fail, ok } from '../../../shared/result'
import { resendResetCode, resetPassword, sendResetCode, verifyResetCode, type ResetProof } from '../../backend/recovery'
import { passwordFinding } from '../../accounts/account-changes'
import { changeOnce } from '../../sending/find-out'
import { perVisit } from '../../visit/visit'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

/** The proof is kept with the identity that earned it, so that starting again cannot pair it with another. */
interface Attempt {
  identity: RecoveryIdentity
  sent?: CodeSent
  proof?: ResetProof
}

interface NewPassword extends RecoveryIdentity {
  password: string
  setAtMs: number
}

const recoveryOf = perVisit((visit) => {
  const recovery: { attempt?: Attempt; newPassword?: NewPassword } = {}
  visit.onEnd(() => (recovery.newPassword = undefined))
  return recovery
})

export const recoveryHandlers = ({ clock }: Services): HandlersOf<typeof recoveryMethods> => ({
  'recovery.start': async ({ hasCode, ...identity }, visit) => {
    const recovery = recoveryOf(visit)
    const { attempt } = recovery
    if (attempt?.sent && !attempt.proof && isDeepStrictEqual(attempt.identity, identity)) return ok(attempt.sent)
    if (hasCode) {
      recovery.attempt = { identity }
      return ok({ phone: '' })
    }
    const sent = await sendResetCode(visit.api, identity)
    recovery.attempt = sent.ok ? { identity, sent: sent.value } : undefined
    return sent
  },

  'recovery.resendCode': (_input, visit) => {
    const { attempt } = recoveryOf(visit)
    return attempt ? resendResetCode(visit.api, attempt.identity) : fail('invalid-input')
  },

  'recovery.verifyCode': async ({ code }, visit) => {
    const { attempt } = recoveryOf(visit)
    if (!attempt) return fail('invalid-input')
    const verified = await verifyResetCode(visit.api, attempt.identity, code)
    if (!verified.ok) return verified
    const { token } = verified.value
    if (token === '') return ok('no-token')
    attempt.proof = { code, token }
    return ok('accepted')
  },

  'recovery.setPassword': async (chosen, visit) => {
    const recovery = recoveryOf(visit)
    if (!recovery.attempt?.proof) return ok('no-token')
    const { identity, proof } = recovery.attempt
    const reset = await changeOnce(visit, {
      identity: ['reset password', identity, chosen.password],
      send: () => resetPassword(visit.api, identity, proof, chosen),
      look: async () => passwordFinding(await visit.session.tryPassword(identity, chosen.password)),
    })
    if (!reset.ok) return reset
    recovery.attempt = undefined
    recovery.newPassword = { ...identity, password: chosen.password, setAtMs: clock.monotonicMs() }
    setTimeout(() => (recovery.newPassword = undefined), SIGN_IN_AFTER_RECOVERY_MS).unref()
    return ok('accepted')
  },

  'recovery.signIn': async (_input, visit) => {
    const recovery = recoveryOf(visit)
    const { newPassword } = recovery
    recovery.newPassword = undefined
    if (!newPassword || clock.monotonicMs() - newPassword.setAtMs > SIGN_IN_AFTER_RECOVERY_MS) return fail('forbidden')
    const signInBy = (by: SignInBy) =>
      visit.session.signIn({ by, identifier: newPassword[by], password: newPassword.password, remember: false })
    const result = await signInBy('email')
    return !result.ok && result.failure.kind === 'sign-in-way-unavailable' ? signInBy('taxId') : result
  },
})
