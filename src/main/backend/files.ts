import { z } from 'zod'
import type { Api } from './api'
import type { Call } from './client'
import { unwrapData } from './wrapper'

const fileRecord = z.record(z.string(), z.unknown())

/** The backend's record of an upload. Its fields are unknown, so it is kept whole and sent back unchanged. */
export type FileRecord = z.infer<typeof fileRecord>

export async function uploadFile(api: Api, file: NonNullable<Call['file']>) {
  const answer = await api.raw({ method: 'POST', path: '/api/upload-file-register', effect: 'write', file })
  return answer.ok ? unwrapData(answer.value, fileRecord) : answer
}
