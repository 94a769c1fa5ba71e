// Copying an object over the bridge is paid for by the key, so a list of thousands crosses it as tuples.
import type { PackedRequest, RequestSummary } from './contract/requests'

export const packRequest = (request: RequestSummary): PackedRequest => [
  request.id,
  request.number,
  request.subject,
  request.status,
  request.statusBackground,
  request.statusForeground,
  request.created,
  request.updated,
]

export function unpackRequest(packed: PackedRequest): RequestSummary {
  const [id, number, subject, status, statusBackground, statusForeground, created, updated] = packed
  return { id, number, subject, status, statusBackground, statusForeground, created, updated }
}
