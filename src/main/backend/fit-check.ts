// The backend check of the staff panel and the command line. It signs in to a test account and then only reads.
// That account's token lives in this call alone, never in a visit's session.
import { setTimeout as sleep } from 'node:timers/promises'
import { decodeJwt } from 'jose/jwt/decode'
import { z } from 'zod'
import { isRecord } from '../../shared/is-record'
import type { SignInBy } from '../../shared/contract/session'
import { otherWay } from '../../shared/sign-in-ways'
import type { BackendReport, CallFinding, CheckedCall, TokenReport } from '../../shared/contract/staff'
import { CERTIFICATE_FORM_ID, catalogueOf, type FormChange, type Taxpayer } from '../../shared/forms/catalogue'
import { readDescription } from '../../shared/forms/description'
import { firstSignInOf, type TerminalConfig } from '../config/schema'
import * as assumed from './assumed-answers'
import { isTrouble, readSignIn, signInCall } from './auth'
import type { BackendClient, Call } from './client'
import { compare, safeName } from './differences'
import { formPath, TAXPAYER_WORDS } from './forms'
import type { HttpAnswer } from './http'
import { wireUser } from './user'
import { id, list } from './wire'
import { lacksCall, readJson, readWrapper, statusOf, unwrap } from './wrapper'

/** Laravel allows 60 calls a minute by default, and the check makes more. */
const MAX_THROTTLE_SECONDS = 60

const signedIn = z.object({
  data: z.object({ token: z.string().min(1), user: wireUser.optional().catch(undefined) }),
})
const requestList = z.object({ data: list(z.object({ id_cerere: id })) })
const kindList = z.object({ data: list(z.object({ id: z.union([z.number(), z.string()]) })) })

export interface TestAccount {
  /** Its CNP or CUI, its email, or both. One that is not given is taken from the account's record. */
  identifiers: string[]
  password: string
}

interface Examined {
  finding: CallFinding
  answer?: HttpAnswer
  /** Set when the backend said yes. */
  body?: Record<string, unknown>
}

type Examine = (call: Call, shape: z.ZodType, token: string) => Promise<Examined>

const wayOf = (identifier: string): SignInBy => (identifier.includes('@') ? 'email' : 'taxId')
const get = (path: string): Call => ({ method: 'GET', path, effect: 'read' })

function examiner(client: BackendClient, signal: AbortSignal): Examine {
  async function sendPatiently(call: Call, token: string) {
    const answer = await client.send(call, token, signal)
    const waitSeconds = answer.ok && answer.value.status === 429 ? Number(answer.value.headers['retry-after']) : NaN
    if (!(waitSeconds <= MAX_THROTTLE_SECONDS)) return answer
    await sleep(waitSeconds * 1000, undefined, { signal }).catch(() => undefined)
    return client.send(call, token, signal)
  }

  return async (call, shape, token) => {
    const sent = await sendPatiently(call, token)
    if (!sent.ok) return { finding: { kind: 'failed', failure: sent.failure, cause: client.lastFault } }
    const answer = sent.value
    const body = readJson(answer.body)
    if (!isRecord(body)) return { answer, finding: { kind: 'not-json', status: answer.status } }
    const status = statusOf(answer)
    if (status !== 200) return { answer, finding: { kind: 'refused', status } }
    return { answer, body, finding: { kind: 'compared', ...compare(body, shape) } }
  }
}

function claimsOf(token: string): Omit<TokenReport, 'acceptedIssuers'> {
  try {
    const { iss, exp } = decodeJwt(token)
    return { issuer: typeof iss === 'string' ? iss : null, hasExpiry: typeof exp === 'number' }
  } catch {
    return { issuer: null, hasExpiry: false }
  }
}

/**
 * Gives a finding if this way of signing in (CNP or email) is unavailable, so that a citizen would be sent to the other
 * one. The finding names the fields that the backend asked for.
 */
function unavailableWay(by: SignInBy, answer: HttpAnswer): CallFinding | undefined {
  const outcome = readSignIn(by, answer)
  if (outcome.ok || outcome.failure.kind !== 'sign-in-way-unavailable') return undefined
  const refusal = unwrap(readWrapper(answer), z.unknown())
  const fields = !refusal.ok && refusal.failure.kind === 'rejected' ? (refusal.failure.fields ?? []) : []
  return { kind: 'way-unavailable', status: statusOf(answer), fields: fields.map(safeName) }
}

function refusedAccount(by: SignInBy, answer: HttpAnswer): CallFinding | undefined {
  const outcome = readSignIn(by, answer)
  const isRefused = !outcome.ok && outcome.failure.kind === 'rejected' && !isTrouble(statusOf(answer))
  return isRefused ? { kind: 'account-refused' } : undefined
}

async function signInBothWays(examine: Examine, { identifiers, password }: TestAccount, firstSignIn: SignInBy) {
  const calls: CheckedCall[] = []
  const sessions: z.infer<typeof signedIn>['data'][] = []
  const givenWay = wayOf(identifiers[0] ?? '')
  for (const by of [givenWay, otherWay(givenWay)]) {
    const identifier = identifiers.find((given) => wayOf(given) === by) ?? sessions[0]?.user?.[by]
    const signIn = signInCall({ by, identifier: identifier ?? '', password, remember: false })
    const call = `POST ${signIn.path}`
    if (!identifier) {
      if (sessions.length > 0) calls.push({ call, finding: { kind: 'skipped' } })
      continue
    }
    const { finding, answer, body } = await examine(signIn, assumed.SIGN_IN_ANSWER, '')
    const unavailable = answer && unavailableWay(by, answer)
    if (unavailable) calls.push({ call, finding: unavailable, isOptional: by !== firstSignIn })
    else calls.push({ call, finding: (answer && refusedAccount(by, answer)) ?? finding })
    const session = signedIn.safeParse(body).data?.data
    if (session) sessions.push(session)
  }
  return { calls, sessions }
}

async function checkReads(examine: Examine, token: string, taxpayer: Taxpayer) {
  const calls: CheckedCall[] = []
  let requestId = ''
  for (const [template, shape] of Object.entries(assumed.READING_CALLS)) {
    const call = `GET ${template}`
    if (template.includes('{request}') && requestId === '') {
      calls.push({ call, finding: { kind: 'skipped' } })
      continue
    }
    const path = template
      .replace('{person}', TAXPAYER_WORDS[taxpayer])
      .replace('{request}', encodeURIComponent(requestId))
    const { finding, answer, body } = await examine(get(path), shape, token)
    calls.push({ call, finding, isOptional: assumed.OPTIONAL_PATHS.includes(template) && answer && lacksCall(answer) })
    if (template === assumed.REQUEST_LIST_PATH) requestId = requestList.safeParse(body).data?.data[0]?.id_cerere ?? ''
  }
  return calls
}

/**
 * While fines or fees are switched off, their paths are only our guess. So nothing is posted to them, and a missing one
 * is not a problem.
 */
async function checkFinesAndFees(examine: Examine, token: string, { backend, payments }: TerminalConfig) {
  const calls: CheckedCall[] = []
  for (const area of ['fines', 'fees'] as const) {
    const { enabled = backend === 'sandbox', listPath, queryPath } = payments[area]
    const kinds = await examine(get(listPath), assumed.UNBILLED_ANSWERS[area].list, token)
    calls.push({ call: `GET ${listPath}`, finding: kinds.finding, isOptional: !enabled && !kinds.body })
    if (!enabled) continue

    const kindId = kindList.safeParse(kinds.body).data?.data[0]?.id
    const json = area === 'fines' ? { serie: 'TEST', numar: '1' } : kindId !== undefined && { tip_id: kindId }
    const query: Call = { method: 'POST', path: queryPath, json, effect: 'read' }
    const found = json && (await examine(query, assumed.UNBILLED_ANSWERS[area].query, token))
    calls.push({ call: `POST ${queryPath}`, finding: found ? found.finding : { kind: 'skipped' } })
  }
  return calls
}

/** Opens the forms of both kinds of taxpayer, though a backend may keep the other kind's from the test account. */
async function checkForms(examine: Examine, token: string, own: Taxpayer, changes: FormChange[]) {
  const forms: CheckedCall[] = []
  for (const taxpayer of [own, own === 'person' ? 'company' : 'person'] as const) {
    const formIds = catalogueOf(changes, taxpayer).map(({ id }) => id)
    for (const formId of formIds.filter((offered) => offered !== CERTIFICATE_FORM_ID)) {
      const path = formPath(formId, taxpayer)
      const { finding, body } = await examine(get(path), assumed.FORM_ANSWER, token)
      const form = body && readDescription(formId, body.data)
      const read: CallFinding = form ? { kind: 'drawn', leftOut: form.leftOut } : { kind: 'not-a-form' }
      const isOptional = taxpayer !== own && finding.kind === 'refused' && [401, 403].includes(finding.status)
      forms.push({ call: `GET ${path}`, finding: body ? read : finding, isOptional })
      // Stop here, or each remaining form would wait for its own time-out.
      if (finding.kind === 'failed') return forms
    }
  }
  return forms
}

export async function checkBackendFit(
  client: BackendClient,
  config: TerminalConfig,
  account: TestAccount,
  signal: AbortSignal,
): Promise<BackendReport> {
  const examine = examiner(client, signal)
  const { calls, sessions } = await signInBothWays(examine, account, firstSignInOf(config))
  const [session, otherSession] = sessions
  if (!session) return { token: null, calls }

  // The newer token, in case the backend keeps one sign-in for each account.
  const { token, user } = otherSession ?? session
  const taxpayer = user?.kind ?? 'person'
  calls.push(...(await checkReads(examine, token, taxpayer)), ...(await checkFinesAndFees(examine, token, config)))
  const acceptedIssuers = await client.issuers()
  return {
    token: { ...claimsOf(session.token), acceptedIssuers },
    otherToken: otherSession && { ...claimsOf(otherSession.token), acceptedIssuers },
    calls,
    forms: await checkForms(examine, token, taxpayer, config.office.forms),
  }
}
