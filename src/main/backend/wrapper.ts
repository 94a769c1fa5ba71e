import { z } from 'zod'
import { fail, ok, type Result } from '../../shared/result'
import type { HttpAnswer } from './http'
import { optionalNumber } from './wire'

const messageList = z.union([z.string().transform((message) => [message]), z.array(z.unknown())])

const wrapper = z.looseObject({
  status_code: optionalNumber.pipe(z.number()),
  data: z.unknown().optional(),
  // On success `errors` is false or absent.
  errors: z.object({ message: messageList }).optional().catch(undefined),
})

export type Wrapper = z.infer<typeof wrapper>

/** The wrapper of an answer, whatever its HTTP status; undefined for an HTML page or any other shape. */
export function readWrapper(answer: HttpAnswer): Wrapper | undefined {
  try {
    // TextDecoder drops a byte-order mark, which PHP servers are known to leak.
    return wrapper.safeParse(JSON.parse(new TextDecoder().decode(answer.body))).data
  } catch {
    return undefined
  }
}

/** The error rule: success is status_code 200 with the expected data; otherwise the backend's messages, if any. */
export function unwrap<Data>(body: Wrapper | undefined, schema: z.ZodType<Data>): Result<Data> {
  if (!body) return fail('unexpected')
  const messages = (body.errors?.message ?? []).filter(
    (message): message is string => typeof message === 'string' && message.trim() !== '',
  )
  const hasData = body.data !== undefined && body.data !== null
  if (body.status_code !== 200 || (!hasData && messages.length > 0)) {
    return messages.length > 0 ? fail({ kind: 'rejected', status: body.status_code, messages }) : fail('unexpected')
  }
  const parsed = schema.safeParse(body.data)
  return parsed.success ? ok(parsed.data) : fail('unexpected')
}
