import type { MiddlewareHandler } from 'hono'
import { type Env, parseJson } from './wire'

const MAX_CALLS = 10_000

export interface Call {
  method: string
  path: string
  query: Record<string, string | undefined>
  body: unknown
  bearer: boolean
}

export const bearerToken = (header: string | undefined) => /^Bearer (\S+)$/.exec(header ?? '')?.[1]

/** Takes the whole body first, so that a delayed call is still carried out after its client has left. */
export const readBody: MiddlewareHandler<Env> = async (c, next) => {
  const sent = await c.req.arrayBuffer()
  // Behind Apache, PHP-FPM is given nothing of an upload that comes without a length.
  const isLost = c.req.header('Content-Type')?.startsWith('multipart/') && !c.req.header('Content-Length')
  const bytes = isLost ? new ArrayBuffer(0) : sent
  const isJson = c.req.header('Content-Type')?.includes('json')
  c.set('bytes', bytes)
  c.set('json', isJson ? parseJson(Buffer.from(bytes).toString()) : undefined)
  await next()
}

/** Calls hold passwords, so they are kept in memory only. */
export function recordCalls(calls: Call[]): MiddlewareHandler<Env> {
  return async (c, next) => {
    const { method, path } = c.req
    const bearer = bearerToken(c.req.header('Authorization')) !== undefined
    if (calls.push({ method, path, query: c.req.query(), body: c.var.json, bearer }) > MAX_CALLS) calls.shift()
    await next()
  }
}
