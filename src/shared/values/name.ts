import { normalizeDiacritics } from '../text'
import { accept, refuse, type Parsed } from './parsed'
import { characterCount, tidy } from './typing'

const MIN_LENGTH = 2
const MAX_LENGTH = 60

/** Any script and any punctuation, since real names have them. Case is kept and diacritics are never guessed. */
export function parseName(typed: string): Parsed {
  const name = normalizeDiacritics(tidy(typed.replace(/\p{Cc}/gu, ' ')))
  if (!name) return refuse('required')
  const length = characterCount(name)
  if (length < MIN_LENGTH) return refuse('nameTooShort')
  if (length > MAX_LENGTH) return refuse('nameTooLong')
  return /\p{L}/u.test(name) ? accept(name) : refuse('nameLetters')
}
