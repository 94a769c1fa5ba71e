import { setTimeout as sleep } from 'node:timers/promises'
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import type { Context, MiddlewareHandler, Next } from 'hono'
import { z } from 'zod'
import { BYTE_ORDER_MARKS, LARAVEL_STATUSES, laravelRefusal, PHP_WARNING, withBadRows, withPrefix } from './php'
import { type Env, ok, refuse } from './wire'

const HELD_CHECK_MS = 5
const MIB = 1024 * 1024
/** In the address that a `redirect` fault leads to, so that the call is then served. */
const MOVED = 'moved'
const status = z.int().min(200).max(599)
const target = z.strictObject({
  path: z.string().startsWith('/'),
  method: z.string().toUpperCase().optional(),
  times: z.int().positive().optional(),
})
/** With `after`, the call takes effect before the fault takes the place of its answer. */
const replacement = target.extend({ after: z.boolean().optional() })

export const faultSchema = z.discriminatedUnion('kind', [
  target.extend({ kind: z.literal('slow'), ms: z.number().nonnegative() }),
  // A `held` fault keeps its calls waiting until the fault is cleared, so it takes no `times`.
  target.extend({ kind: z.literal('held'), times: z.never().optional() }),
  target.extend({ kind: z.literal(['hang', 'hangAfter', 'dropBefore', 'dropAfter']) }),
  replacement.extend({ kind: z.literal('badShape') }),
  replacement.extend({
    kind: z.literal('error'),
    status: status.default(500),
    messages: z.array(z.string()).default(['Serviciul nu este disponibil momentan.']),
  }),
  replacement.extend({ kind: z.literal('html'), status: status.default(502) }),
  target.extend({ kind: z.literal(['phpWarning', 'byteOrderMarks', 'badRow']) }),
  target.extend({ kind: z.literal('redirect'), status: z.literal([301, 302, 307, 308]).default(302) }),
  target.extend({
    kind: z.literal('laravel'),
    status: z.literal(LARAVEL_STATUSES),
    errors: z.record(z.string(), z.array(z.string())).default({ email: ['The email field is required.'] }),
  }),
  replacement.extend({
    kind: z.literal('reply'),
    status: status.default(200),
    body: z.unknown().optional(),
    headers: z.record(z.string(), z.string()).default({}),
  }),
  replacement.extend({
    kind: z.literal('huge'),
    bytes: z
      .int()
      .positive()
      .default(64 * MIB),
  }),
])
export type Fault = z.infer<typeof faultSchema>

/** Applies the oldest fault that matches a request, and uses up one of its `times`. */
export function injectFaults(faults: Fault[], stopped: AbortSignal): MiddlewareHandler<Env> {
  return async (c, next) => {
    const fault = faults.find(({ path, method }) => c.req.path.startsWith(path) && (!method || method === c.req.method))
    if (!fault || (fault.kind === 'redirect' && c.req.query(MOVED))) return next()
    if (fault.times !== undefined && --fault.times === 0) faults.splice(faults.indexOf(fault), 1)
    while (fault.kind === 'held' && faults.includes(fault) && !stopped.aborted) await sleep(HELD_CHECK_MS)
    const answer = await misbehave(fault, c, next, stopped)
    // Unset first: Hono would otherwise merge the handler's headers into the answer.
    c.res = undefined
    c.res = answer
  }
}

async function misbehave(fault: Fault, c: Context<Env>, next: Next, stopped: AbortSignal): Promise<Response> {
  // An answer that is never written leaves the connection open until the client gives up.
  const silence = () => RESPONSE_ALREADY_SENT.clone()
  if (fault.kind === 'hangAfter' || fault.kind === 'dropAfter' || ('after' in fault && fault.after)) await next()

  switch (fault.kind) {
    case 'slow':
    case 'held':
      if (fault.kind === 'slow') await sleep(fault.ms, undefined, { ref: false })
      if (stopped.aborted) return silence()
      await next()
      return c.res
    case 'hang':
    case 'hangAfter':
      return silence()
    case 'dropBefore':
    case 'dropAfter':
      c.env.outgoing.destroy()
      return silence()
    case 'error':
      return refuse(fault.messages, fault.status)
    case 'html':
      return new Response(`<!doctype html><title>${fault.status}</title><h1>Error ${fault.status}</h1><hr>nginx`, {
        status: fault.status,
        headers: { 'Content-Type': 'text/html' },
      })
    case 'phpWarning':
    case 'byteOrderMarks':
      await next()
      return withPrefix(fault.kind === 'phpWarning' ? PHP_WARNING : BYTE_ORDER_MARKS, c.res)
    case 'badRow':
      await next()
      return withBadRows(c.res)
    case 'redirect': {
      const url = new URL(c.req.url)
      url.searchParams.set(MOVED, '1')
      return new Response(null, { status: fault.status, headers: { Location: url.pathname + url.search } })
    }
    case 'laravel':
      return laravelRefusal(fault.status, fault.errors)
    case 'badShape':
      return ok('unexpected')
    case 'reply': {
      const { body, status, headers } = fault
      if (body === undefined || typeof body === 'string') return new Response(body, { status, headers })
      return Response.json(body, { status, headers })
    }
    case 'huge':
      return new Response(hugeJson(fault.bytes), {
        headers: { 'Content-Type': 'application/json' },
      })
  }
}

/** Made as it is read, so that the sandbox itself stays small. */
function hugeJson(bytes: number) {
  let left = bytes
  return new ReadableStream<Uint8Array>({
    start: (stream) => stream.enqueue(Buffer.from('{"status_code":200,"errors":false,"data":"')),
    pull(stream) {
      stream.enqueue(left > 0 ? Buffer.alloc(Math.min(left, MIB), 'x') : Buffer.from('"}'))
      if (left <= 0) stream.close()
      left -= MIB
    },
  })
}
