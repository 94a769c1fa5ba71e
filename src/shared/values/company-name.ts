import { refuse, type Parsed } from './parsed'
import { parseText } from './text'
import { characterCount } from './typing'

const MIN_LENGTH = 2

/** Unlike a person's name, it may be long and need not hold a letter. */
export function parseCompanyName(typed: string): Parsed {
  const name = parseText(typed)
  return name.ok && characterCount(name.value) < MIN_LENGTH ? refuse('nameTooShort') : name
}
