import { chmod, open, rename, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'

/** Until its folder is flushed, a power cut can undo the renaming of a file. */
export async function flushFolder(folder: string) {
  // Windows cannot flush a folder, and neither can some file systems.
  const handle = await open(folder).catch(() => undefined)
  await handle?.sync().catch(() => undefined)
  await handle?.close()
}

/**
 * Replaces a file so that a reader, or a start after a power cut, finds the old content or the new, and never a part.
 * The draft is `path` with `.tmp` added, so two calls for one path must not overlap. The folder is never created: where
 * a share is not mounted, that would hide the fault. `mode` holds whatever the umask is.
 */
export async function replaceFile(path: string, content: string | Uint8Array, mode?: number) {
  const draft = `${path}.tmp`
  await writeFile(draft, content, { flush: true, mode })
  if (mode !== undefined) await chmod(draft, mode)
  await rename(draft, path)
  await flushFolder(dirname(path))
}
