// The backend's response wrapper, and reading a request's JSON.
import type { HttpBindings } from '@hono/node-server'
import type { Context } from 'hono'
import { z } from 'zod'
import type { Account } from '../store/records'

export interface Env {
  Bindings: HttpBindings
  Variables: {
    bytes: ArrayBuffer
    /** The body as it was sent; undefined when it is not JSON. */
    json: unknown
    /** Set behind `signedIn` only. */
    account: Account
  }
}

export const ok = (data: unknown = { success: true }, beside: object = {}) =>
  Response.json({ status_code: 200, errors: false, data, ...beside })

export const refuse = (message: string | string[], status = 400, beside: object = {}) =>
  Response.json(
    { status_code: status, message: `${status} error`, errors: { message: [message].flat() }, ...beside },
    { status },
  )

export const download = (bytes: Uint8Array<ArrayBuffer>, type: string, name: string) =>
  new Response(bytes, {
    headers: { 'Content-Type': type, 'Content-Disposition': `inline; filename*=UTF-8''${encodeURIComponent(name)}` },
  })

/** A handler that runs only on a body that fits `schema`. */
export function withBody<T>(schema: z.ZodType<T>, handle: (body: T, c: Context<Env>) => Response | Promise<Response>) {
  return (c: Context<Env>) => {
    const body = schema.safeParse(c.var.json, {
      error: ({ path }) =>
        path?.length ? `Câmpul „${path.join('.')}” lipsește sau nu este valid.` : 'Datele trimise nu sunt valide.',
    })
    return body.success ? handle(body.data, c) : refuse(body.error.issues[0]?.message ?? [])
  }
}

/** The route's `:id` as a number. Anything but digits gives -1, which matches no record. */
export const idParam = (c: Context<Env>) => Number(/^\d+$/.exec(c.req.param('id') ?? '')?.[0] ?? -1)

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Ids and identifiers arrive as a number or as a string. */
export const digits = z.union([z.string().trim(), z.int()]).transform(String).pipe(z.string().regex(/^\d+$/))
export const id = digits.transform(Number)
export const filled = z.string().trim().min(1)
