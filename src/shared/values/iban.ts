import { accept, refuse, type Parsed } from './parsed'
import { compact } from './typing'

const LENGTH = 24

/** A Romanian account: `RO`, two check digits, four letters for the bank, sixteen letters or digits. */
export function parseIban(typed: string): Parsed {
  const text = compact(typed)
  if (!text) return refuse('required')
  const iban = text.replace(/^(?:COD|CONT)?(?:IBAN)?:?(?=RO)|^IBAN:?/, '')
  if (/[^A-Z\d]/.test(iban)) return refuse('lettersAndDigitsOnly')
  if (!iban.startsWith('RO')) return refuse('ibanCountry')
  if (iban.length !== LENGTH) return refuse('ibanLength', { count: iban.length })
  if (!/^RO\d\d[A-Z]{4}/.test(iban)) return refuse('ibanFormat')
  const digits = (iban.slice(4) + iban.slice(0, 4)).replace(/[A-Z]/g, (letter) => String(parseInt(letter, 36)))
  return BigInt(digits) % 97n === 1n ? accept(iban) : refuse('ibanCheckDigits')
}
