import type { Context } from 'hono'
import { z } from 'zod'
import type { Env } from '../http/wire'

/** Thrown for input that has the right shape and still cannot be used. The message tells the tester why. */
export class Refusal extends Error {}

/** A control call that checks its input and answers with what `run` returns. */
export function command<T>(schema: z.ZodType<T>, run: (input: T) => object | void) {
  return (c: Context<Env>) => {
    const input = schema.safeParse(c.var.bytes.byteLength === 0 ? {} : c.var.json)
    if (!input.success) return Response.json({ error: z.prettifyError(input.error) }, { status: 400 })
    try {
      return Response.json(run(input.data) ?? {})
    } catch (error) {
      if (error instanceof Refusal) return Response.json({ error: error.message }, { status: 400 })
      throw error
    }
  }
}
