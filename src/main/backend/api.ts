import type { z } from 'zod'
import { fail, ok, type Result } from '../../shared/result'
import { readCommitAnswer } from './arrival'
import type { BackendClient, Call } from './client'
import type { HttpAnswer } from './http'
import { isOtherPage, lacksCall, readWrapper, statusOf, unwrap } from './wrapper'

export interface TokenSource {
  /** A token that has not expired; empty when nobody is signed in. */
  freshToken(): Promise<Result<string>>
  /** A token to replace one that the backend has turned down. */
  renew(staleToken: string): Promise<Result<string>>
}

const MAX_REFUSAL_BYTES = 4096

function isUnauthorized(answer: HttpAnswer) {
  return answer.status === 401 || (answer.body.length < MAX_REFUSAL_BYTES && statusOf(answer) === 401)
}

/** The backend as one visit sees it: calls carry that visit's token, and none is sent once it has ended. */
export class Api {
  constructor(
    private readonly client: BackendClient,
    private readonly tokens: TokenSource,
    private readonly visitEnded: AbortSignal,
  ) {}

  get<Data>(path: string, data: z.ZodType<Data>) {
    return this.call({ method: 'GET', path, effect: 'read' }, data)
  }

  /** For a list that the portal can do without. A backend that does not have the call has nothing to list. */
  async getOptional<Row>(path: string, rows: z.ZodType<Row[]>): Promise<Result<Row[]>> {
    const answer = await this.raw({ method: 'GET', path, effect: 'read' })
    if (!answer.ok) return answer
    const isMissing = lacksCall(answer.value) || isOtherPage(answer.value)
    return isMissing ? ok([]) : unwrap(readWrapper(answer.value), rows)
  }

  post<Data>(path: string, json: unknown, data: z.ZodType<Data>) {
    return this.call({ method: 'POST', path, json, effect: 'write' }, data)
  }

  /** For a call that takes effect even if its answer is lost, such as a filing or a charge. */
  commit<Data>(path: string, json: unknown, data: z.ZodType<Data>) {
    return this.call({ method: 'POST', path, json, effect: 'commit' }, data)
  }

  async call<Data>(call: Call, data: z.ZodType<Data>): Promise<Result<Data>> {
    const answer = await this.raw(call)
    if (!answer.ok) return answer
    return call.effect === 'commit' ? readCommitAnswer(answer.value, data) : unwrap(readWrapper(answer.value), data)
  }

  /** The path to call for a link that the backend gave; undefined if it leads anywhere else. */
  async pathOf(link: string): Promise<string | undefined> {
    const base = (await this.client.endpoint)?.url
    if (base === undefined) return undefined
    const root = new URL(`${base}/`)
    const url = URL.parse(link, root)
    if (url?.origin !== root.origin || !url.pathname.startsWith(root.pathname)) return undefined
    return url.pathname.slice(root.pathname.length - 1) + url.search
  }

  /** The answer as it came, unparsed. */
  async raw(call: Call): Promise<Result<HttpAnswer>> {
    const token = await this.tokens.freshToken()
    if (!token.ok) return token
    const answer = await this.client.send(call, token.value, this.visitEnded)
    if (!answer.ok || token.value === '' || !isUnauthorized(answer.value)) return answer

    const renewed = await this.tokens.renew(token.value)
    if (!renewed.ok) return renewed
    return call.effect === 'read' ? this.client.send(call, renewed.value, this.visitEnded) : fail('session-renewed')
  }
}
