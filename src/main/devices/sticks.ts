import type { Result } from '../../shared/result'

/** A `path` is the number of a configured folder followed by names, such as `0/Acte/buletin.pdf`. */
export interface StickEntry {
  kind: 'folder' | 'file'
  name: string
  path: string
  sizeBytes: number
  modifiedAtMs: number
}

/** A stick's own folder or, if the stick is mounted on a configured folder itself, a file or folder at its top. */
export interface Plugged {
  path: string
  /** Differs when something else has taken the same path. */
  identity: string
}

/** The USB sticks that are plugged in. It hands over names and bytes, and knows nothing of what a file is. */
export interface Sticks {
  /** Leaves out empty mount points. With `mostPerRoot`, it costs the same however much is on a stick. */
  plugged(mostPerRoot?: number): Promise<Result<Plugged[]>>
  /** Everything in a folder but hidden files, in no order. The empty path is the top. */
  list(path: string, signal?: AbortSignal): Promise<Result<StickEntry[]>>
  /** Changes when the folder gains or loses an entry, and is much cheaper than listing it. */
  versionOf(path: string, signal?: AbortSignal): Promise<Result<string>>
  /** A file of more than `maxBytes` is refused without being read. */
  read(path: string, maxBytes: number, signal?: AbortSignal): Promise<Result<{ name: string; bytes: Uint8Array }>>
}
