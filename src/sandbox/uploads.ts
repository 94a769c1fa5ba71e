import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { Hono } from 'hono'
import { z } from 'zod'
import { caller } from './accounts/tokens'
import { type Env, ok, parseJson, refuse } from './http/wire'
import type { Store } from './store'
import { NOBODY } from './store/table'

const MAX_FILE_BYTES = 10 * 1024 * 1024
const SIGNATURES = {
  'image/png': /^\x89PNG/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/gif': /^GIF8/,
  // PHP judges by libmagic, which allows one blank line here.
  'application/pdf': /^\n?%PDF-/,
}

export function fileTypeOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, 8)
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0]
}

export const fileList = z.array(z.looseObject({ id: z.number(), original_name: z.string() }))
export type FileRecord = z.infer<typeof fileList>[number]

/** A `..._source` field: the JSON text of a list of file records, or an empty string. */
export const fileListText = z
  .string()
  .transform((text) => (text === '' ? [] : parseJson(text)))
  .pipe(fileList)

export const unknownFile = () => refuse('Unul dintre fișiere nu a fost găsit. Încărcați-l din nou.')

/** Whether each record is whole, unchanged, and of a file that `senderId` or a visitor uploaded. */
export function areGenuine(store: Store, senderId: number, records: FileRecord[]): boolean {
  return records.every((record) => {
    const upload = store.uploads.get(record.id)
    if (!upload) return false
    const { owner, ...issued } = upload
    return (owner === NOBODY || owner === senderId) && isDeepStrictEqual(record, issued)
  })
}

export function uploadRoutes(store: Store) {
  return new Hono<Env>().post('/upload-file-register', async (c) => {
    const headers = { 'Content-Type': c.req.header('Content-Type') ?? '' }
    const form = await new Response(c.var.bytes, { headers }).formData().catch(() => undefined)
    const file = form?.get('file')
    if (!(file instanceof File)) return refuse('Nu a fost trimis niciun fișier.')
    if (file.size > MAX_FILE_BYTES) return refuse('Fișierul depășește 10 MB.', 413)

    const bytes = Buffer.from(await file.arrayBuffer())
    const type = fileTypeOf(bytes)
    if (!type) return refuse('Sunt acceptate doar imagini (png, jpeg, gif) și documente PDF.')

    const record = { original_name: file.name, name: randomUUID(), mime_type: type, size: file.size }
    const { id } = store.uploads.add((await caller(store, c))?.id ?? NOBODY, record)
    store.contents.put(id, bytes)
    return ok({ id, ...record })
  })
}
