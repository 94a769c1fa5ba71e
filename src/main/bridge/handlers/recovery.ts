import type { RecoveryIdentity, recoveryMethods } from '../../../shared/contract/recovery'
import { fail, ok } from '../../../shared/result'
import { resendResetCode, resetPassword, sendResetCode, verifyResetCode, type ResetProof } from '../../backend/recovery'
import { passwordFinding } from '../../visit/account-changes'
import { changeOnce } from '../../visit/find-out'
import { perVisit } from '../../visit/visit'
import type { HandlersOf } from '../gate'

/** The proof hangs off the identity that earned it, so that starting again cannot pair it with another. */
const recoveryOf = perVisit((): { attempt?: { identity: RecoveryIdentity; proof?: ResetProof } } => ({}))

export const recoveryHandlers = (): HandlersOf<typeof recoveryMethods> => ({
  'recovery.start': async (identity, visit) => {
    const sent = await sendResetCode(visit.api, identity)
    recoveryOf(visit).attempt = sent.ok ? { identity } : undefined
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
    return ok('accepted')
  },
})
