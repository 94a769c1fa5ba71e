import { z } from 'zod'
import type { Api } from './api'
import type { Call } from './client'

const fileRecord = z.record(z.string(), z.unknown())

/** The backend's record of an upload. Its fields are unknown, so it is kept whole and sent back unchanged. */
export type FileRecord = z.infer<typeof fileRecord>

export function uploadFile(api: Api, file: NonNullable<Call['file']>) {
  return api.call({ method: 'POST', path: '/api/upload-file-register', effect: 'write', file }, fileRecord)
}
