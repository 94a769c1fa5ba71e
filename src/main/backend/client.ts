import { fail, ok, type Failed, type Result } from '../../shared/result'
import type { Clock } from '../base/clock'
import { BackendClock } from './backend-clock'
import type { HttpAnswer, HttpOutcome } from './http'

const MAX_ANSWER_BYTES = 20 * 1024 * 1024
export const MAX_DOCUMENT_BYTES = 50 * 1024 * 1024
/** Files take longer than the usual call on a slow line. */
const FILE_TIMEOUT_FACTOR = 4

export interface Endpoint {
  url: string
  /** Accepted values of a token's `iss`; by default the URLs of the calls that issue one. */
  issuers?: string[]
  timeoutSeconds: number
  proxy?: string
  certificateAuthorities?: string[]
}

export interface Call {
  method: 'GET' | 'POST' | 'HEAD'
  /** With its query, if any. Ids in it must be checked or encoded. */
  path: string
  /**
   * What repeating the call would do, which the HTTP method does not tell: some GETs delete.
   * - `read`: nothing. It is retried once, and aborted when the visit ends.
   * - `write`: little harm (a sign-in, an upload). It is sent once and allowed to finish.
   * - `commit`: file or charge twice. As `write`, and an answer lost or garbled is `unconfirmed`.
   */
  effect: 'read' | 'write' | 'commit'
  json?: unknown
  file?: { name: string; bytes: Uint8Array; mediaType: string }
  /** The answer is a file, which may be larger and slower than JSON. */
  download?: true
}

const TOKEN_ISSUING_PATHS = ['/api/auth/login', '/api/auth/login-cnp', '/api/refresh-login'] as const

function formOf({ name, bytes, mediaType }: NonNullable<Call['file']>) {
  const form = new FormData()
  form.set('file', new File([new Uint8Array(bytes)], name, { type: mediaType }))
  return form
}

function failureOf({ cause, connected }: Extract<HttpOutcome, { kind: 'failed' }>, effect: Call['effect']): Failed {
  if (cause === 'aborted') return fail('cancelled')
  if (!connected) return fail('unreachable')
  if (effect === 'commit') return fail('unconfirmed')
  if (cause === 'too-large') return fail('answer-too-large')
  return fail(cause === 'timeout' ? 'timeout' : 'unreachable')
}

/** The way to the one configured backend. It knows nothing of visits; see `Api` for that. */
export class BackendClient {
  readonly clock: BackendClock

  /** `endpoint` is a promise because the embedded sandbox starts beside the window; undefined means there is none. */
  constructor(
    readonly endpoint: Promise<Endpoint | undefined>,
    localClock: Clock,
  ) {
    this.clock = new BackendClock(localClock)
  }

  async issuers(): Promise<string[]> {
    const endpoint = await this.endpoint
    return endpoint ? (endpoint.issuers ?? TOKEN_ISSUING_PATHS.map((path) => endpoint.url + path)) : []
  }

  /** Whether the backend is there at all. A proxy in front of a dead one answers 502 to 504. */
  async isReachable(): Promise<boolean> {
    const answer = await this.send({ method: 'HEAD', path: '/', effect: 'read' }, '')
    return answer.ok && ![502, 503, 504].includes(answer.value.status)
  }

  async send(call: Call, token: string, visitEnded?: AbortSignal): Promise<Result<HttpAnswer>> {
    // got is loaded on first use: the sign-in page does not have to wait for it.
    const [endpoint, { exchange }] = await Promise.all([this.endpoint, import('./http')])
    if (!endpoint) return fail('unreachable')
    if (visitEnded?.aborted) return fail('cancelled')

    const url = new URL(endpoint.url + call.path)
    if (url.origin !== new URL(endpoint.url).origin) return fail('forbidden')
    const attempt = () =>
      exchange({
        url,
        method: call.method,
        headers: { authorization: `Bearer ${token}`, accept: 'application/json', 'user-agent': 'dgitl-kiosk' },
        json: call.json,
        form: call.file && formOf(call.file),
        timeoutMs: endpoint.timeoutSeconds * 1000 * (call.file || call.download ? FILE_TIMEOUT_FACTOR : 1),
        maxBytes: call.download ? MAX_DOCUMENT_BYTES : MAX_ANSWER_BYTES,
        signal: call.effect === 'read' ? visitEnded : undefined,
        proxy: endpoint.proxy,
        certificateAuthorities: endpoint.certificateAuthorities,
      })

    let outcome = await attempt()
    if (call.effect === 'read' && outcome.kind === 'failed' && outcome.cause === 'network') outcome = await attempt()
    if (outcome.kind === 'failed') return failureOf(outcome, call.effect)
    this.clock.observe(outcome.answer.headers.date)
    return ok(outcome.answer)
  }
}
