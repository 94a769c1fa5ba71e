import type { ClientRequest, IncomingHttpHeaders } from 'node:http'
import { TLSSocket } from 'node:tls'
import got, { TimeoutError, type Agents, type PlainResponse } from 'got'
import { HttpsProxyAgent } from 'hpagent'

export interface HttpRequest {
  url: URL
  method: 'GET' | 'POST' | 'HEAD'
  headers: Record<string, string>
  json?: unknown
  form?: FormData
  timeoutMs: number
  maxBytes: number
  signal?: AbortSignal
  proxy?: string
  certificateAuthorities?: string[]
}

export interface HttpAnswer {
  status: number
  headers: IncomingHttpHeaders
  body: Buffer
}

export type HttpOutcome =
  | { kind: 'answered'; answer: HttpAnswer }
  /** `connected` is false only when it is certain that the server received nothing. */
  | { kind: 'failed'; cause: 'network' | 'timeout' | 'too-large' | 'aborted'; connected: boolean }

function onceConnected(request: ClientRequest, listener: () => void) {
  request.once('socket', (socket) => {
    if (socket instanceof TLSSocket && !socket.authorized) socket.once('secureConnect', listener)
    else if (socket.connecting) socket.once('connect', listener)
    else listener()
  })
}

// Every request opens its own connection: a kept one that the server has just closed would fail in a
// way that cannot be told from a lost answer.
function agents(proxy: string | undefined, ca: string[] | undefined): Agents {
  return { http: false, https: proxy ? new HttpsProxyAgent({ proxy, ca, proxyRequestOptions: { ca } }) : false }
}

/** One exchange, never retried and never redirected, with the body capped while it streams in. */
export function exchange(request: HttpRequest): Promise<HttpOutcome> {
  const { url, method, headers, json, form, timeoutMs, maxBytes, signal, proxy, certificateAuthorities } = request
  return new Promise((resolve) => {
    let connected = false
    const stream = got.stream(url, {
      method,
      headers,
      json,
      body: form,
      signal,
      timeout: { request: timeoutMs },
      retry: { limit: 0 },
      // A redirect could carry the token, or repeat a write, somewhere else.
      followRedirect: false,
      throwHttpErrors: false,
      agent: agents(proxy, certificateAuthorities),
      https: { certificateAuthority: certificateAuthorities },
    })
    const refuseSize = () => {
      resolve({ kind: 'failed', cause: 'too-large', connected })
      stream.destroy()
    }

    stream.once('request', (sent: ClientRequest) => onceConnected(sent, () => (connected = true)))
    stream.on('error', (error) => {
      const cause = signal?.aborted ? 'aborted' : error instanceof TimeoutError ? 'timeout' : 'network'
      resolve({ kind: 'failed', cause, connected })
    })
    stream.once('response', (response: PlainResponse) => {
      connected = true
      if (method !== 'HEAD' && Number(response.headers['content-length']) > maxBytes) return refuseSize()
      const chunks: Buffer[] = []
      let receivedBytes = 0
      stream.on('data', (chunk: Buffer) => {
        receivedBytes += chunk.length
        if (receivedBytes > maxBytes) refuseSize()
        else chunks.push(chunk)
      })
      stream.once('end', () => {
        const answer = { status: response.statusCode, headers: response.headers, body: Buffer.concat(chunks) }
        resolve({ kind: 'answered', answer })
      })
    })
  })
}
