import { z } from 'zod'
import type { Citizen, ConfirmationNeeded, SignInBy } from '../../shared/contract/session'
import { otherWay } from '../../shared/sign-in-ways'
import { fail, ok, type Failure, type Result } from '../../shared/result'
import type { BackendClient, Call } from './client'
import type { HttpAnswer } from './http'
import { wireUser } from './user'
import { id, optionalNumber, text } from './wire'
import { isOtherPage, lacksCall, readWrapper, statusOf, unwrap } from './wrapper'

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
  return { method: 'POST', effect: 'write', repeatable: true, ...call }
}

/** The backend was busy, in trouble or out of time, so its answer says nothing about a password or a token. */
export const isTrouble = (status: number) => status >= 500 || [408, 413, 419, 429].includes(status)

// Laravel's words, in English and in Romanian. It reports wrong credentials under `email`, whatever was sent.
const ASKS_FOR_FIELD = /required|obligatori|c[âî]mpul .*(necesar|lipse[șşs]te)/i
const BLAMES_CREDENTIALS = /credential|incorrect|incorect|gre[șşs]it|nu (sunt|este) corect|datele de|auth\.failed/i

/**
 * The payload of the CNP call is our guess. If the backend asks for a field that we did not send, the guess is wrong.
 */
function wantsMore({ messages, fields = [] }: Extract<Failure, { kind: 'rejected' }>) {
  const says = (words: RegExp) => messages.some((message) => words.test(message))
  const namesOtherField = fields.some((field) => field !== 'cnp_cui' && field !== 'password')
  return says(ASKS_FOR_FIELD) || (namesOtherField && !says(BLAMES_CREDENTIALS))
}

/**
 * Whether the backend cannot sign anyone in this way. The email call is known to exist, so a refusal of it that gives a
 * reason is taken as an ordinary refusal. The CNP call is our guess, so more kinds of answer count against it.
 */
function isWayUnavailable(by: SignInBy, answer: HttpAnswer, failure: Failure) {
  if (failure.kind === 'rejected') return by === 'taxId' && (lacksCall(answer) || wantsMore(failure))
  return lacksCall(answer) || (by === 'taxId' && (isOtherPage(answer) || failure.kind === 'invalid-input'))
}

export function readSignIn(by: SignInBy, answer: HttpAnswer): Result<SignInAnswer> {
  const body = readWrapper(answer)
  const pending = confirmation.safeParse(body).data
  if (pending?.code_validation) {
    const channel = CHANNELS.get(pending.code_validation)
    if (!channel || !pending.id) return fail('unexpected')
    return ok({ kind: 'confirmation-needed', channel, citizenId: pending.id, phone: pending.phone_no })
  }
  const data = unwrap(body, z.object({ token, user: wireUser }))
  if (data.ok) return ok({ kind: 'token', token: data.value.token, citizen: data.value.user })
  return isWayUnavailable(by, answer, data.failure) ? fail('sign-in-way-unavailable') : data
}

export async function requestToken(
  client: BackendClient,
  credentials: Credentials,
  visitEnded?: AbortSignal,
): Promise<Result<SignInAnswer>> {
  const answer = await client.send(signInCall(credentials), '', visitEnded)
  return answer.ok ? readSignIn(credentials.by, answer.value) : answer
}

/**
 * Checks a password by signing in again: by CNP or email as the citizen did, or the other way if the backend lacks that
 * one.
 */
export async function checkPassword(
  client: BackendClient,
  { citizen, by: cameBy }: { citizen: Pick<Citizen, SignInBy>; by: SignInBy },
  password: string,
  visitEnded: AbortSignal,
): Promise<Result<SignInAnswer>> {
  for (const by of [cameBy, otherWay(cameBy)]) {
    // The backend's record may lack the very identifier that the person signed in with.
    const identifier = citizen[by]
    if (identifier === '') continue
    const answer = await requestToken(client, { by, identifier, password, remember: false }, visitEnded)
    if (answer.ok || answer.failure.kind !== 'sign-in-way-unavailable') return answer
  }
  return fail('sign-in-way-unavailable')
}

/** A new token, or null when the backend refuses one. Any other answer, such as a maintenance page, is a failure. */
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
  const wrapper = readWrapper(answer.value)
  const renewed = unwrap(wrapper, z.object({ token }))
  if (renewed.ok) return ok(renewed.value.token)
  const status = statusOf(answer.value)
  const saysNo = status === 401 || renewed.failure.kind === 'rejected' || (wrapper !== undefined && status >= 400)
  return saysNo && !isTrouble(status) ? ok(null) : renewed
}
