// The ways in which PHP and Laravel answer outside the backend's own wrapper.
import { parseJson } from './wire'

export const PHP_WARNING =
  '<br />\n<b>Warning</b>:  Undefined array key "tip" in {closure}() in <b>/var/www/app/helpers.php</b> on line <b>41</b><br />\n'

/** PHP prints a byte-order mark for each of its source files that was saved with one, so there can be several. */
export const BYTE_ORDER_MARKS = '\ufeff\ufeff'

export const LARAVEL_STATUSES = [404, 405, 413, 419, 422, 429] as const

const LARAVEL_MESSAGES: Record<(typeof LARAVEL_STATUSES)[number], string> = {
  404: 'The route could not be found.',
  405: 'The method is not supported for this route.',
  413: '',
  419: 'CSRF token mismatch.',
  422: 'The given data was invalid.',
  429: 'Too Many Attempts.',
}

export const laravelRefusal = (status: keyof typeof LARAVEL_MESSAGES, errors: Record<string, string[]>) =>
  Response.json({ message: LARAVEL_MESSAGES[status], ...(status === 422 && { errors }) }, { status })

/** Once PHP has printed anything, it has sent its default content type too. */
export async function withPrefix(prefix: string, answer: Response) {
  const body = Buffer.concat([Buffer.from(prefix), Buffer.from(await answer.arrayBuffer())])
  return new Response(body, { status: answer.status, headers: { 'Content-Type': 'text/html; charset=UTF-8' } })
}

const isRecord = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value)

/** Puts a null at the start of every list of records, as a relation to a deleted record does. */
export async function withBadRows(answer: Response) {
  const text = await answer.clone().text()
  if (parseJson(text) === undefined) return answer
  const spoiled: unknown = JSON.parse(text, (_key, value: unknown) =>
    Array.isArray(value) && value.some(isRecord) ? [null, ...Array.from<unknown>(value)] : value,
  )
  return Response.json(spoiled, { status: answer.status })
}
