import type { LineFault } from '../../shared/line-fault'
import { fail, ok, type Failed, type Result } from '../../shared/result'
import type { AuditLog } from '../base/audit-log'
import type { Clock } from '../base/clock'
import { unansweredCommit } from './arrival'
import { BackendClock } from './backend-clock'
import type { Connections, Route } from './connections'
import type { HttpAnswer, HttpFailure, HttpOutcome, HttpRequest } from './http'

const MAX_ANSWER_BYTES = 20 * 1024 * 1024
export const MAX_DOCUMENT_BYTES = 50 * 1024 * 1024
/** Files take longer than the usual call on a slow line. */
const FILE_TIMEOUT_FACTOR = 4
const MAX_REDIRECTS = 3
const REDIRECT_STATUSES = [301, 302, 303, 307, 308]
/** What a web server answers when the backend behind it is dead. */
const BACKEND_DOWN_STATUSES = [502, 503, 504]

export interface Endpoint extends Route {
  /** Accepted values of a token's `iss`; by default the URLs of the calls that issue one. */
  issuers?: string[]
  timeoutSeconds: number
}

export interface Call {
  method: 'GET' | 'POST' | 'HEAD'
  /** With its query, if any. Ids in it must be checked or encoded. */
  path: string
  /**
   * What repeating the call would do, which the HTTP method does not tell: some GETs delete.
   * - `read`: nothing. It uses a kept connection, is tried once more if that drops, follows redirects within the
   *   backend's origin, and is aborted when the visit ends.
   * - `write`: nothing that anyone would notice (a sign-in, an upload), since it is of no use without its answer. It
   *   is sent once, on a new connection, and allowed to finish.
   * - `commit`: file, charge, change the account or send a message again. As `write`, and `arrival.ts` judges its answer.
   */
  effect: 'read' | 'write' | 'commit'
  /** A write that is harmless to repeat may use a kept connection. It is sent again if that one turns out closed. */
  repeatable?: true
  json?: unknown
  file?: { name: string; bytes: Uint8Array; mediaType: string }
  /** The answer is a file, which may be larger and slower than JSON. */
  download?: true
}

const TOKEN_ISSUING_PATHS = ['/api/auth/login', '/api/auth/login-cnp', '/api/refresh-login'] as const

async function contentOf({ json, file }: Call): Promise<{ type: string; bytes: Buffer } | undefined> {
  if (json !== undefined) return { type: 'application/json', bytes: Buffer.from(JSON.stringify(json)) }
  if (!file) return undefined
  const form = new FormData()
  form.set('file', new File([new Uint8Array(file.bytes)], file.name, { type: file.mediaType }))
  const encoded = new Response(form)
  return { type: encoded.headers.get('content-type') ?? '', bytes: Buffer.from(await encoded.arrayBuffer()) }
}

/** The request that a redirect asks for, unless it would take the token to another origin. */
function redirected(request: HttpRequest, { status, headers }: HttpAnswer): HttpRequest | undefined {
  const url = REDIRECT_STATUSES.includes(status) && headers.location ? URL.parse(headers.location, request.url) : null
  if (url?.origin !== request.url.origin) return undefined
  return { ...request, url, method: status === 303 ? 'GET' : request.method }
}

function failureOf(failure: HttpFailure, effect: Call['effect']): Failed {
  const { cause, connected } = failure
  if (cause === 'aborted') return fail('cancelled')
  if (effect === 'commit') return unansweredCommit(failure)
  if (!connected) return fail('unreachable')
  if (cause === 'too-large') return fail('answer-too-large')
  return fail(cause === 'silent' ? 'timeout' : 'unreachable')
}

/** Sends calls to the configured backend. It knows nothing of visits; see `Api` for that. */
export class BackendClient {
  readonly clock: BackendClock
  /** Why the latest call did not reach the backend; undefined if it did. */
  lastFault: LineFault | undefined
  private connections?: Connections

  /** `endpoint` is a promise because the embedded sandbox starts beside the window; undefined means there is none. */
  constructor(
    readonly endpoint: Promise<Endpoint | undefined>,
    localClock: Clock,
    private readonly audit: AuditLog,
  ) {
    this.clock = new BackendClock(localClock)
  }

  async issuers(): Promise<string[]> {
    const endpoint = await this.endpoint
    return endpoint ? (endpoint.issuers ?? TOKEN_ISSUING_PATHS.map((path) => endpoint.url + path)) : []
  }

  /** Whether the backend is there at all. If it is not, `lastFault` says why. */
  async isReachable(): Promise<boolean> {
    const answer = await this.send({ method: 'HEAD', path: '/', effect: 'read' }, '')
    return answer.ok && !BACKEND_DOWN_STATUSES.includes(answer.value.status)
  }

  async send(call: Call, token: string, visitEnded?: AbortSignal): Promise<Result<HttpAnswer>> {
    // got is loaded on first use: the sign-in page does not have to wait for it.
    const [endpoint, http, content] = await Promise.all([this.endpoint, import('./http'), contentOf(call)])
    if (!endpoint) return fail('unreachable')
    if (visitEnded?.aborted) return fail('cancelled')
    const url = new URL(endpoint.url + call.path)
    if (url.origin !== new URL(endpoint.url).origin) return fail('forbidden')

    const connections = (this.connections ??= http.connectionsTo(endpoint))
    const isRead = call.effect === 'read'

    async function deliver(request: HttpRequest, redirectsLeft: number): Promise<HttpOutcome> {
      let outcome = await http.exchange(connections, request)
      if (outcome.kind === 'failed' && outcome.cause === 'dropped' && (isRead || outcome.reused)) {
        outcome = await http.exchange(connections, { ...request, connection: 'fresh' })
      }
      const next = outcome.kind === 'answered' && redirectsLeft > 0 && redirected(request, outcome.answer)
      return next ? deliver(next, redirectsLeft - 1) : outcome
    }

    const outcome = await deliver(
      {
        url,
        method: call.method,
        headers: {
          authorization: `Bearer ${token}`,
          accept: 'application/json',
          'user-agent': 'dgitl-kiosk',
          ...(content && { 'content-type': content.type }),
        },
        body: content?.bytes,
        connection: isRead || call.repeatable ? 'kept' : 'fresh',
        timeoutMs: endpoint.timeoutSeconds * 1000 * (call.file || call.download ? FILE_TIMEOUT_FACTOR : 1),
        maxBytes: call.download ? MAX_DOCUMENT_BYTES : MAX_ANSWER_BYTES,
        signal: isRead ? visitEnded : undefined,
      },
      // A HEAD only asks whether the backend is there, and a redirect already shows that.
      isRead && call.method !== 'HEAD' ? MAX_REDIRECTS : 0,
    )
    if (outcome.kind === 'failed') {
      if (outcome.cause !== 'aborted' && outcome.cause !== 'too-large') this.noteFault(outcome.cause)
      return failureOf(outcome, call.effect)
    }
    this.noteFault(BACKEND_DOWN_STATUSES.includes(outcome.answer.status) ? 'backend-down' : undefined)
    this.clock.observe(outcome.answer.headers.date)
    return ok(outcome.answer)
  }

  /** An outage is logged once, however many calls meet it. */
  private noteFault(fault: LineFault | undefined) {
    if (fault && fault !== this.lastFault) this.audit.record('backend.fault', { cause: fault })
    this.lastFault = fault
    // Which authorities have expired depends on the clock, which may have been wrong when they were read.
    if (fault?.startsWith('certificate-')) this.connections = undefined
  }
}
