import { z } from 'zod'
import type { ChosenPassword } from '../../shared/contract/new-password'
import type { RecoveryIdentity } from '../../shared/contract/recovery'
import type { Api } from './api'
import { successOnly, text } from './wire'

const BASE = '/api/auth/password'

/** A code, and the token for which the backend exchanged it. */
export interface ResetProof {
  code: string
  token: string
}

const codeSent = z.object({ phone: text })
const wireIdentity = ({ email, taxId }: RecoveryIdentity) => ({ email, cnp_cui: taxId })

export const sendResetCode = (api: Api, identity: RecoveryIdentity) =>
  api.commit(`${BASE}/reset-password-cnp`, wireIdentity(identity), codeSent)

export const resendResetCode = (api: Api, identity: RecoveryIdentity) =>
  api.commit(`${BASE}/reset-password-resend-code`, wireIdentity(identity), codeSent)

/** The token is empty if the backend answered without one. */
export const verifyResetCode = (api: Api, identity: RecoveryIdentity, code: string) =>
  api.commit(`${BASE}/reset-verify-code`, { ...wireIdentity(identity), code }, z.object({ token: text }))

export function resetPassword(api: Api, identity: RecoveryIdentity, proof: ResetProof, chosen: ChosenPassword) {
  const passwords = { password: chosen.password, password_confirmation: chosen.confirmation }
  return api.commit(`${BASE}/reset-password-update`, { ...passwords, ...proof, ...wireIdentity(identity) }, successOnly)
}
