// The staff's notices as they are stored, in the profile and in the office's shared folder.
import { createHmac, timingSafeEqual } from 'node:crypto'
import { constants } from 'node:fs'
import { open } from 'node:fs/promises'
import { z } from 'zod'
import { staffNotice } from '../../shared/contract/office'

export const NOTICES_VERSION = 1
const MAX_FILE_BYTES = 1024 * 1024

export const board = z.object({
  version: z.literal(NOTICES_VERSION),
  notices: z.array(staffNotice),
  /** The ids of those taken down. They are kept, so that an old copy cannot bring a notice back. */
  removed: z.array(z.string()),
})
export type Board = z.infer<typeof board>

const signedFile = z.object({ board: z.string(), signature: z.hex().length(64) })

const signatureOf = (text: string, officeKey: string) =>
  createHmac('sha256', officeKey).update(`notices\n${text}`).digest()

export function signed(content: Board, officeKey: string) {
  const text = JSON.stringify(content)
  return JSON.stringify({ board: text, signature: signatureOf(text, officeKey).toString('hex') })
}

/** Undefined for anything but a whole file that was signed with the office's key. */
export async function readSigned(path: string, officeKey: string): Promise<Board | undefined> {
  try {
    // Anyone may put anything on a share, and opening a pipe would otherwise wait for ever.
    await using file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK)
    const stats = await file.stat()
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return undefined
    const { board: text, signature } = signedFile.parse(JSON.parse(await file.readFile('utf8')))
    const isOurs = timingSafeEqual(Buffer.from(signature, 'hex'), signatureOf(text, officeKey))
    return isOurs ? board.parse(JSON.parse(text)) : undefined
  } catch {
    return undefined
  }
}
