import { formatLei, type Bani } from '../../../shared/money'
import { parseAmount } from '../../../shared/values'

/** A sum as it goes into an amount field. */
export const amountText = (bani: Bani | null | undefined) => (bani ? formatLei(bani).replace(/\.| lei/g, '') : '')

/** The sum in an amount field that has passed its check. */
export function amountOf(text: string): Bani {
  const amount = parseAmount(text)
  if (!amount.ok) throw new Error('A form was submitted with an amount that it had not checked')
  return amount.value
}
