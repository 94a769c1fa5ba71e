import { accept, refuse, type Parsed } from './parsed'
import { characterCount, tidy } from './typing'

const LENGTH = 8

/** The enrolment PIN. Its alphabet is the backend's business, so only spaces are dropped and case is kept. */
export function parsePin(typed: string): Parsed {
  const pin = tidy(typed).replaceAll(' ', '')
  if (!pin) return refuse('required')
  const count = characterCount(pin)
  return count === LENGTH ? accept(pin) : refuse('pinLength', { count })
}
