// The staff panel's backend check. The test account's token lives in this call alone, never in a visit's session.
import { decodeJwt } from 'jose/jwt/decode'
import { z } from 'zod'
import type { BackendReport, CallFinding } from '../../shared/contract/staff'
import { READING_CALLS, REQUEST_LIST_PATH, SIGN_IN_ANSWER } from './assumed-answers'
import { signInCall } from './auth'
import type { BackendClient, Call } from './client'
import { compare, isRecord, type Shape } from './shape'
import { wireUser } from './user'
import { id, list } from './wire'

const signedIn = z.object({
  data: z.object({ token: z.string().min(1), user: wireUser.optional().catch(undefined) }),
})
const requestList = z.object({ data: list(z.object({ id_cerere: id })) })

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes))
  } catch {
    return undefined
  }
}

function claimsOf(token: string) {
  try {
    const { iss, exp } = decodeJwt(token)
    return { issuer: typeof iss === 'string' ? iss : null, hasExpiry: typeof exp === 'number' }
  } catch {
    return { issuer: null, hasExpiry: false }
  }
}

export async function checkBackendFit(
  client: BackendClient,
  account: { identifier: string; password: string },
  signal: AbortSignal,
): Promise<BackendReport> {
  async function examine(call: Call, assumed: Shape, token: string): Promise<{ finding: CallFinding; body?: unknown }> {
    const answer = await client.send(call, token, signal)
    if (!answer.ok) return { finding: { kind: 'failed', failure: answer.failure } }
    const body = parseJson(answer.value.body)
    if (!isRecord(body)) return { finding: { kind: 'not-json', status: answer.value.status } }
    const status = Number(body.status_code) || answer.value.status
    if (status !== 200) return { finding: { kind: 'refused', status } }
    return { finding: { kind: 'compared', ...compare(body, assumed) }, body }
  }

  const by = account.identifier.includes('@') ? 'email' : 'taxId'
  const signIn = signInCall({ ...account, by, remember: false })
  const entry = await examine(signIn, SIGN_IN_ANSWER, '')
  const calls = [{ call: `POST ${signIn.path}`, finding: entry.finding }]
  const session = signedIn.safeParse(entry.body).data?.data
  if (!session) return { token: null, calls }

  const person = session.user?.kind === 'company' ? 'persoanaJuridica' : 'persoanaFizica'
  let requestId = ''
  for (const [template, assumed] of Object.entries(READING_CALLS)) {
    const call = `GET ${template}`
    if (template.includes('{request}') && requestId === '') {
      calls.push({ call, finding: { kind: 'skipped' } })
      continue
    }
    const path = template.replace('{person}', person).replace('{request}', encodeURIComponent(requestId))
    const { finding, body } = await examine({ method: 'GET', path, effect: 'read' }, assumed, session.token)
    calls.push({ call, finding })
    if (template === REQUEST_LIST_PATH) requestId = requestList.safeParse(body).data?.data[0]?.id_cerere ?? ''
  }
  return { token: { ...claimsOf(session.token), acceptedIssuers: await client.issuers() }, calls }
}
