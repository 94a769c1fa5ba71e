import { z } from 'zod'
import { isRecord } from '../../shared/is-record'
import { fail, ok, type Failed, type Result } from '../../shared/result'
import type { HttpAnswer } from './http'
import { optionalNumber } from './wire'

/** These statuses give the reason by themselves. A web server or Laravel sends them without the backend's wrapper. */
const REASONS_BY_STATUS = new Map<number, Failed>([
  [413, fail('request-too-large')],
  [419, fail('request-expired')],
  [422, fail('invalid-input')],
  [429, fail('too-many-requests')],
])
const NO_SUCH_CALL_STATUSES = [404, 405, 501]
const MAX_JSON_STARTS_TRIED = 10
const MAX_MESSAGE_NESTING = 3

const wrapper = z.looseObject({
  status_code: optionalNumber.pipe(z.number()),
  data: z.unknown().optional(),
  // On success it is false or absent.
  errors: z.unknown().optional(),
})

export type Wrapper = z.infer<typeof wrapper>

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** The JSON in a body, without the warnings and byte-order marks that PHP prints around it; undefined if it has none. */
export function readJson(body: Uint8Array): unknown {
  const text = new TextDecoder().decode(body).trim()
  const whole = parseJson(text)
  // A web page may hold JSON of its own.
  if (whole !== undefined || /^<(!doctype|html)/i.test(text)) return whole

  const end = text.lastIndexOf('}') + 1
  for (const { index } of text.matchAll(/\{\s*"/g).take(MAX_JSON_STARTS_TRIED)) {
    const json = parseJson(text.slice(index, end))
    // If the body starts as JSON and is broken, an object further in is only a fragment, so the search stops.
    if (json !== undefined || index === 0) return json
  }
  return undefined
}

/**
 * Reads the `{ status_code, data, errors }` object around an answer, whatever its HTTP status. If there is none, one is
 * made up for a status in `REASONS_BY_STATUS`, and any other status gives undefined.
 */
export function readWrapper({ status, body }: HttpAnswer): Wrapper | undefined {
  const json = readJson(body)
  const sent = wrapper.safeParse(json).data
  if (sent || !REASONS_BY_STATUS.has(status)) return sent
  return { status_code: status, errors: isRecord(json) ? json.errors : undefined }
}

/** The wrapper's status, or else the HTTP one. */
export const statusOf = (answer: HttpAnswer) => readWrapper(answer)?.status_code ?? answer.status

/** Whether the backend does not have the call at all. */
export const lacksCall = (answer: HttpAnswer) => NO_SUCH_CALL_STATUSES.includes(statusOf(answer))

/** Some sites answer every unknown address with their home page, or with a redirect to it. */
export const isOtherPage = (answer: HttpAnswer) => answer.status < 400 && readJson(answer.body) === undefined

function messagesIn(value: unknown, depth = 0): string[] {
  if (typeof value === 'string') return value.trim() === '' ? [] : [value]
  if (typeof value !== 'object' || value === null || depth === MAX_MESSAGE_NESTING) return []
  return Object.values(value).flatMap((inner) => messagesIn(inner, depth + 1))
}

/**
 * The backend lists its messages in `errors.message`. Laravel's validation groups them by field, either in
 * `errors.message` or directly in `errors`.
 */
function reasonsIn(errors: unknown): { messages: string[]; fields?: string[] } {
  const listed = isRecord(errors) && errors.message !== undefined ? errors.message : errors
  const messages = messagesIn(listed)
  const fields = isRecord(listed) ? Object.keys(listed).filter((key) => !/^\d+$/.test(key)) : []
  return fields.length > 0 ? { messages, fields } : { messages }
}

/**
 * Succeeds for status_code 200 with the expected data. Otherwise it fails, with the backend's reason if there is one.
 */
export function unwrap<Data>(body: Wrapper | undefined, schema: z.ZodType<Data>): Result<Data> {
  if (!body) return fail('unexpected')
  const status = body.status_code
  const reasons = reasonsIn(body.errors)
  const hasData = body.data !== undefined && body.data !== null
  if (reasons.messages.length > 0 && (status !== 200 || !hasData)) return fail({ kind: 'rejected', status, ...reasons })
  if (status !== 200) return REASONS_BY_STATUS.get(status) ?? fail('unexpected')
  const parsed = schema.safeParse(body.data)
  return parsed.success ? ok(parsed.data) : fail('unexpected')
}

/** For the calls whose `status_code` the web client never reads, so the backend may send none. Their data is the proof. */
export function unwrapData<Data>(answer: HttpAnswer, schema: z.ZodType<Data>): Result<Data> {
  const json = readJson(answer.body)
  const hasData = isRecord(json) && json.data !== undefined && answer.status >= 200 && answer.status < 300
  return unwrap(readWrapper(answer) ?? (hasData ? { ...json, status_code: 200 } : undefined), schema)
}
