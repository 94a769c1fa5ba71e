import type { ClientRequest, IncomingHttpHeaders } from 'node:http'
import { TLSSocket } from 'node:tls'
import got, { type PlainResponse } from 'got'
import type { LineFault } from '../../shared/line-fault'
import type { Connections } from './connections'
import { faultOf, proxyFaultOf } from './line-faults'

export { connectionsTo } from './connections'

export interface HttpRequest {
  url: URL
  method: 'GET' | 'POST' | 'HEAD'
  headers: Record<string, string>
  /** Whole, so that it goes out with its length: Apache gives PHP-FPM nothing of a chunked body. */
  body?: Buffer
  connection: 'kept' | 'fresh'
  timeoutMs: number
  maxBytes: number
  signal?: AbortSignal
}

export interface HttpAnswer {
  status: number
  headers: IncomingHttpHeaders
  body: Buffer
}

export interface HttpFailure {
  kind: 'failed'
  cause: LineFault | 'too-large' | 'aborted'
  /** False only when it is certain that the server received nothing. */
  connected: boolean
  /** The connection was an old one, so the server may simply have closed it. */
  reused: boolean
}

export type HttpOutcome = { kind: 'answered'; answer: HttpAnswer } | HttpFailure

/** One exchange, never retried and never redirected, with the body capped while it streams in. */
export function exchange(connections: Connections, request: HttpRequest): Promise<HttpOutcome> {
  const { url, method, headers, body, connection, timeoutMs, maxBytes, signal } = request
  return new Promise((resolve) => {
    let [awaitsProxy, connected, reused] = [connections.throughProxy, false, false]
    const stream = got.stream(url, {
      method,
      headers,
      // Without a body, got would wait for one to be written to the stream.
      body: method === 'POST' ? (body ?? '') : undefined,
      retry: { limit: 0 },
      // A redirect could carry the token, or repeat a write, somewhere else.
      followRedirect: false,
      throwHttpErrors: false,
      agent: connections[connection],
    })

    // got's own time-out and signal do nothing until a request has a socket, which a silent proxy never gives it.
    const deadline = setTimeout(() => giveUp(awaitsProxy ? 'proxy-silent' : 'silent'), timeoutMs)
    const abort = () => giveUp('aborted')
    function settle(outcome: HttpOutcome) {
      clearTimeout(deadline)
      signal?.removeEventListener('abort', abort)
      resolve(outcome)
    }
    function giveUp(cause: HttpFailure['cause']) {
      settle({ kind: 'failed', cause, connected, reused })
      stream.destroy()
    }
    if (signal?.aborted) abort()
    else signal?.addEventListener('abort', abort)

    stream.once('request', (sent: ClientRequest) => {
      sent.once('socket', (socket) => {
        awaitsProxy = false
        reused = sent.reusedSocket
        const noteConnected = () => (connected = true)
        if (socket instanceof TLSSocket && !socket.authorized) socket.once('secureConnect', noteConnected)
        else if (socket.connecting) socket.once('connect', noteConnected)
        else noteConnected()
      })
    })
    stream.on('error', (error: Error) => giveUp(awaitsProxy ? proxyFaultOf(error) : faultOf(error)))
    stream.once('response', (response: PlainResponse) => {
      connected = true
      if (method !== 'HEAD' && Number(response.headers['content-length']) > maxBytes) return giveUp('too-large')
      const chunks: Buffer[] = []
      let receivedBytes = 0
      stream.on('data', (chunk: Buffer) => {
        receivedBytes += chunk.length
        if (receivedBytes > maxBytes) giveUp('too-large')
        else chunks.push(chunk)
      })
      stream.once('end', () => {
        const answer = { status: response.statusCode, headers: response.headers, body: Buffer.concat(chunks) }
        settle({ kind: 'answered', answer })
      })
    })
  })
}
