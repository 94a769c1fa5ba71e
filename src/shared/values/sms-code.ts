import { accept, refuse, type Parsed } from './parsed'
import { compact, isDigits } from './typing'

const LENGTH = 5

/** A string, so that a leading zero survives. */
export function parseSmsCode(typed: string): Parsed {
  const code = compact(typed)
  if (!code) return refuse('required')
  if (code.length !== LENGTH) return refuse('smsCodeLength')
  return isDigits(code) ? accept(code) : refuse('digitsOnly')
}
