// A stick's names are bytes, and not always UTF-8. This turns them into paths that the page can hold, and back.
import { isUtf8 } from 'node:buffer'
import { lstat } from 'node:fs/promises'
import { sep } from 'node:path'
import { decodeText } from '../base/text'

const HIDDEN_NAME = /^(\.|\$RECYCLE\.BIN$|System Volume Information$|lost\+found$)/i
/** Names that start with a dot are never listed, so this form cannot be mistaken for a real one. */
const NAME_IN_HEX = /^\.((?:[\da-f]{2})+)$/

export const isHidden = (name: Buffer) => HIDDEN_NAME.test(name.toString('latin1'))

export const pathIn = (folderPath: string, name: Buffer) =>
  `${folderPath}/${isUtf8(name) ? name.toString() : `.${name.toString('hex')}`}`

export const locationIn = (folder: Buffer, name: Buffer) => Buffer.concat([folder, Buffer.from(sep), name])

/** The opposite of `pathIn`. Each name has one spelling only, and a hidden one has none. */
function nameOf(part: string): Buffer | undefined {
  const hex = NAME_IN_HEX.exec(part)?.[1]
  const name = hex === undefined ? Buffer.from(part) : Buffer.from(hex, 'hex')
  const isOneName = name.length > 0 && !name.includes('/') && !name.includes(sep)
  return isOneName && !isHidden(name) && pathIn('', name) === `/${part}` ? name : undefined
}

/** Where `path` is on the disk. Undefined if it is malformed or goes through a link, which could lead anywhere. */
export async function locate(roots: string[], path: string): Promise<{ location: Buffer; name: string } | undefined> {
  const [number, ...parts] = path.split('/')
  const root = roots.find((_, index) => String(index) === number)
  if (root === undefined) return undefined

  let found = { location: Buffer.from(root), name: '' }
  for (const name of parts.map(nameOf)) {
    if (!name) return undefined
    found = { location: locationIn(found.location, name), name: decodeText(name) }
    if ((await lstat(found.location)).isSymbolicLink()) return undefined
  }
  return found
}
