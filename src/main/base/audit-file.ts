// The audit log's files: `audit.log`, and the older `audit.log.1` to `audit.log.10`. The rotation library that we
// tried loses old files when Windows will not rename the live one.
import { appendFileSync } from 'node:fs'
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'

const MAX_FILE_BYTES = 5 * 1024 * 1024
const FILES_KEPT = 10
const FILE_MODE = 0o600

const nameOf = (age: number) => (age === 0 ? 'audit.log' : `audit.log.${age}`)

/**
 * Windows cannot rename a file that a viewer holds open. So files move only as far as the first free number, which a
 * failed attempt leaves for the next, and the oldest is removed only once the live one has moved.
 */
async function rotate(folder: string) {
  const names = await readdir(folder)
  let free = 1
  while (free <= FILES_KEPT && names.includes(nameOf(free))) free++
  for (; free > 0; free--) await rename(join(folder, nameOf(free - 1)), join(folder, nameOf(free)))
  await rm(join(folder, nameOf(FILES_KEPT + 1)), { force: true })
}

/** A file that cannot be rotated grows on. */
export async function appendToLog(folder: string, lines: string) {
  const path = join(folder, nameOf(0))
  const found = await stat(path).catch(() => undefined)
  if (!found) await mkdir(folder, { recursive: true })
  else if (found.size >= MAX_FILE_BYTES) await rotate(folder).catch(() => undefined)

  await using file = await open(path, 'a+', FILE_MODE)
  const { size } = await file.stat()
  // A power cut or a full disk leaves half a line, which would swallow the next one.
  const isBroken = size > 0 && (await file.read(Buffer.alloc(1), 0, 1, size - 1)).buffer.toString() !== '\n'
  await file.appendFile(isBroken ? `\n${lines}` : lines)
}

export const appendToLogNow = (folder: string, lines: string) =>
  appendFileSync(join(folder, nameOf(0)), lines, { mode: FILE_MODE })
