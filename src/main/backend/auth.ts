import { z } from 'zod'
import type { Citizen, ConfirmationNeeded, SignInBy } from '../../shared/contract/session'
import { fail, mapResult, ok, type Result } from '../../shared/result'
import type { BackendClient, Call } from './client'
import { wireUser } from './user'
import { id, optionalNumber, text } from './wire'
import { readWrapper, unwrap } from './wrapper'

export interface Credentials {
  by: SignInBy
  identifier: string
  password: string
  remember: boolean
}

export type SignInAnswer = { kind: 'token'; token: string; citizen: Citizen } | ConfirmationNeeded

const token = z.string().min(1)

// These sit at the top level of the answer, beside `data`.
const confirmation = z.object({ code_validation: optionalNumber, id: id.optional().catch(undefined), phone_no: text })
const CHANNELS = new Map<number, ConfirmationNeeded['channel']>([
  [1, 'sms'],
  [2, 'email'],
])

export function signInCall({ by, identifier, password, remember }: Credentials): Call {
  const call =
    by === 'email'
      ? { path: '/api/auth/login', json: { email: identifier, password, saveme: remember } }
      : { path: '/api/auth/login-cnp', json: { cnp_cui: identifier, password } }
  return { method: 'POST', effect: 'write', ...call }
}

export async function requestToken(
  client: BackendClient,
  credentials: Credentials,
  visitEnded?: AbortSignal,
): Promise<Result<SignInAnswer>> {
  const answer = await client.send(signInCall(credentials), '', visitEnded)
  if (!answer.ok) return answer

  const body = readWrapper(answer.value)
  const pending = confirmation.safeParse(body).data
  if (pending?.code_validation) {
    const channel = CHANNELS.get(pending.code_validation)
    if (!channel || !pending.id) return fail('unexpected')
    return ok({ kind: 'confirmation-needed', channel, citizenId: pending.id, phone: pending.phone_no })
  }
  return mapResult(unwrap(body, z.object({ token, user: wireUser })), (data) => ({
    kind: 'token',
    token: data.token,
    citizen: data.user,
  }))
}

/** A new token, or null when the backend refuses one. A backend in trouble has not refused: that is a failure. */
export async function refreshToken(
  client: BackendClient,
  stale: string,
  visitEnded?: AbortSignal,
): Promise<Result<string | null>> {
  const answer = await client.send(
    { method: 'POST', path: '/api/refresh-login', effect: 'write', json: { token: stale } },
    stale,
    visitEnded,
  )
  if (!answer.ok) return answer
  const body = readWrapper(answer.value)
  const renewed = unwrap(body, z.object({ token }))
  if (renewed.ok) return ok(renewed.value.token)
  return (body?.status_code ?? answer.value.status) >= 500 ? renewed : ok(null)
}
