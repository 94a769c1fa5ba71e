import type { Context } from 'hono'
import { z } from 'zod'
import type { Env } from '../http/wire'

/** A control call that checks its input and answers with what `run` returns. */
export function command<T>(schema: z.ZodType<T>, run: (input: T) => object | void) {
  return (c: Context<Env>) => {
    const input = schema.safeParse(c.var.bytes.byteLength === 0 ? {} : c.var.json)
    if (!input.success) return Response.json({ error: z.prettifyError(input.error) }, { status: 400 })
    return Response.json(run(input.data) ?? {})
  }
}
