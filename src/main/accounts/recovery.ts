import { isDeepStrictEqual } from 'node:util'
import type { InputOf } from '../../shared/contract'
import type { ChosenPassword } from '../../shared/contract/new-password'
import type { CodeSent, RecoveryIdentity, RecoveryOutcome } from '../../shared/contract/recovery'
import type { SignInBy } from '../../shared/contract/session'
import { SIGN_IN_AFTER_RECOVERY_MS } from '../../shared/limits'
import { fail, ok, type Result } from '../../shared/result'
import { resendResetCode, resetPassword, sendResetCode, verifyResetCode, type ResetProof } from '../backend/recovery'
import type { Clock } from '../base/clock'
import { passwordFinding } from './account-changes'
import type { Journal } from '../sending/journal'
import { sendOnce } from '../sending/send-once'
import { perVisit, type Visit } from '../visit/visit'

/** Who the person says they are. The proof is kept with the identity that earned it, so that starting again cannot pair it with another. */
interface Claim {
  identity: RecoveryIdentity
  /** The code that this visit sent, while nothing suggests that it has stopped working. */
  sent?: CodeSent
  proof?: ResetProof
}

interface NewPassword extends RecoveryIdentity {
  password: string
  setAtMs: number
}

const recoveryOf = perVisit((visit) => {
  const recovery: { claim?: Claim; newPassword?: NewPassword } = {}
  visit.onEnd(() => (recovery.newPassword = undefined))
  return recovery
})

export async function startRecovery(
  visit: Visit,
  { hasCode, ...identity }: InputOf<'recovery.start'>,
): Promise<Result<CodeSent>> {
  const recovery = recoveryOf(visit)
  const { claim } = recovery
  if (claim?.sent && !claim.proof && isDeepStrictEqual(claim.identity, identity)) return ok(claim.sent)
  if (hasCode) {
    recovery.claim = { identity }
    return ok({ phone: '' })
  }
  const sent = await sendResetCode(visit.api, identity)
  recovery.claim = sent.ok ? { identity, sent: sent.value } : undefined
  return sent
}

export async function resendRecoveryCode(visit: Visit): Promise<Result<CodeSent>> {
  const { claim } = recoveryOf(visit)
  if (!claim) return fail('invalid-input')
  const sent = await resendResetCode(visit.api, claim.identity)
  if (sent.ok) claim.sent = { phone: sent.value.phone || (claim.sent?.phone ?? '') }
  return sent
}

export async function verifyRecoveryCode(visit: Visit, code: string): Promise<Result<RecoveryOutcome>> {
  const { claim } = recoveryOf(visit)
  if (!claim) return fail('invalid-input')
  const verified = await verifyResetCode(visit.api, claim.identity, code)
  // Only a refusal's words say whether the code has expired or run out of tries, so starting again sends a new one.
  if (!verified.ok && verified.failure.kind === 'rejected') claim.sent = undefined
  if (!verified.ok) return verified
  const { token } = verified.value
  if (token === '') return ok('no-token')
  claim.proof = { code, token }
  return ok('accepted')
}

export async function setRecoveredPassword(
  { clock, journal }: { clock: Clock; journal: Journal },
  visit: Visit,
  chosen: ChosenPassword,
): Promise<Result<RecoveryOutcome>> {
  const recovery = recoveryOf(visit)
  if (!recovery.claim?.proof) return ok('no-token')
  const { identity, proof } = recovery.claim
  const reset = await sendOnce(journal, visit, {
    of: 'change',
    about: [identity.taxId, 'password'],
    send: () => resetPassword(visit.api, identity, proof, chosen),
    find: async () => passwordFinding(await visit.session.tryPassword(identity, chosen.password)),
  })
  if (!reset.ok) return reset
  recovery.claim = undefined
  recovery.newPassword = { ...identity, password: chosen.password, setAtMs: clock.monotonicMs() }
  setTimeout(() => (recovery.newPassword = undefined), SIGN_IN_AFTER_RECOVERY_MS).unref()
  return ok('accepted')
}

export async function signInAfterRecovery(clock: Clock, visit: Visit) {
  const recovery = recoveryOf(visit)
  const { newPassword } = recovery
  recovery.newPassword = undefined
  if (!newPassword || clock.monotonicMs() - newPassword.setAtMs > SIGN_IN_AFTER_RECOVERY_MS) return fail('forbidden')
  const signInBy = (by: SignInBy) =>
    visit.session.signIn({ by, identifier: newPassword[by], password: newPassword.password, remember: false })
  const result = await signInBy('email')
  return !result.ok && result.failure.kind === 'sign-in-way-unavailable' ? signInBy('taxId') : result
}
