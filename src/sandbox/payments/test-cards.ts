import { timestamp } from '../format'
import type { Card } from '../store/records'

export const TEST_CARDS = [
  { number: '4111111111111111', outcome: 'pays', label: 'Plata reușește' },
  { number: '4000000000000002', outcome: 'declines', label: 'Plata este refuzată' },
  { number: '4000000000003220', outcome: 'asksBank', label: 'Banca cere confirmare (3-D Secure)' },
  { number: '4000000000000341', outcome: 'declinesWhenSaved', label: 'Reușește acum, este refuzat după salvare' },
] as const

export interface TypedCard {
  number: string
  expiry: string
  cvv: string
}

type CardCheck =
  | { valid: true; card: Card; outcome: (typeof TEST_CARDS)[number]['outcome'] }
  | { valid: false; field: keyof TypedCard; problem: string }

/** Only test cards pass, so that a real number is never stored, even masked. */
export function checkCard(typed: TypedCard, now: number): CardCheck {
  const invalid = (field: keyof TypedCard, problem: string): CardCheck => ({ valid: false, field, problem })
  const known = TEST_CARDS.find(({ number }) => number === typed.number.replace(/[\s-]/g, ''))
  if (!known) return invalid('number', 'Folosiți unul dintre cardurile de test de pe această pagină.')

  const [, month, year] = /^(0[1-9]|1[0-2])[\s/.-]*(?:20)?(\d\d)$/.exec(typed.expiry.trim()) ?? []
  if (!month || !year) return invalid('expiry', 'Scrieți luna și anul expirării, de exemplu 12/35 sau 1235.')
  if (`20${year}-${month}` < timestamp(now).slice(0, 7)) return invalid('expiry', 'Cardul a expirat.')
  if (!/^\d{3}$/.test(typed.cvv.trim())) return invalid('cvv', 'Codul de pe spatele cardului are 3 cifre.')

  const { number, outcome } = known
  const mcard = `${number.slice(0, 4)} **** **** ${number.slice(-4)}`
  const card = { card_type: 'VISA', mcard, card_exp: `${month}/${year}`, declines: outcome === 'declinesWhenSaved' }
  return { valid: true, card, outcome }
}
