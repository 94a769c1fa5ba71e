// A copy over the bridge is paid for by the value, so a list of thousands crosses it as one text.
import type { RequestSummary } from './contract/requests'

const SEPARATOR = '\0'
const FIELD_COUNT = 8

const fieldsOf = (request: RequestSummary) => [
  request.id,
  request.number,
  request.subject,
  request.status,
  request.statusBackground,
  request.statusForeground,
  request.created,
  request.updated,
]

/** Drops any NUL from the texts; a page would not show it. */
export function packRequests(requests: RequestSummary[]): string {
  const fields: string[] = []
  for (const request of requests) {
    for (const field of fieldsOf(request))
      fields.push(field.includes(SEPARATOR) ? field.replaceAll(SEPARATOR, '') : field)
  }
  return fields.join(SEPARATOR)
}

export function unpackRequests(packed: string): RequestSummary[] {
  const fields = packed === '' ? [] : packed.split(SEPARATOR)
  let at = 0
  const next = () => fields[at++] ?? ''
  return Array.from({ length: fields.length / FIELD_COUNT }, () => ({
    id: next(),
    number: next(),
    subject: next(),
    status: next(),
    statusBackground: next(),
    statusForeground: next(),
    created: next(),
    updated: next(),
  }))
}
