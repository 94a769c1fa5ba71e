import { isUtf8 } from 'node:buffer'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** JSON, PEM and a key start with an ASCII letter, half of which is zero in UTF-16. Older Romanian computers write 1250. */
const unmarkedEncodingOf = (bytes: Uint8Array) =>
  bytes[0] === 0 ? 'utf-16be' : bytes[1] === 0 ? 'utf-16le' : isUtf8(bytes) ? 'utf-8' : 'windows-1250'

/** Text that a person saved. Its byte-order mark decides, if it has one. */
export const decodeText = (bytes: Uint8Array) => legacyHookDecode(bytes, unmarkedEncodingOf(bytes))
