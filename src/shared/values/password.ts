import { accept, refuse, type Parsed } from './parsed'
import { characterCount } from './typing'

const MIN_LENGTH = 8
const MAX_LENGTH = 50

/** Never trimmed or normalised: the same keys must open the account on any other device. */
export function parseNewPassword(typed: string): Parsed {
  if (!typed) return refuse('required')
  const length = characterCount(typed)
  if (length < MIN_LENGTH) return refuse('passwordTooShort')
  return length > MAX_LENGTH ? refuse('passwordTooLong') : accept(typed)
}
