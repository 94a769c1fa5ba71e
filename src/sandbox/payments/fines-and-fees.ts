// Payments with no debt on record. The real backend's paths and fields for these are unknown; these are ours.
import { z } from 'zod'
import { toBani } from '../format'
import { digits, filled, id, refuse } from '../http/wire'
import type { Store } from '../store'
import type { Fine, Order } from '../store/records'

export const FINE_TYPES = [
  { id: 1, name: 'Amendă de circulație' },
  { id: 2, name: 'Amendă a Poliției Locale' },
  { id: 3, name: 'Amendă în transportul public' },
  { id: 4, name: 'Altă amendă contravențională' },
]

/** `suma` is null where the payer chooses the sum. */
export const FEE_TYPES = [
  { id: 1, name: 'Taxă judiciară de timbru', suma: null },
  { id: 2, name: 'Taxă pentru certificatul de urbanism', suma: null },
  { id: 3, name: 'Taxă pentru eliberarea cărții de identitate', suma: 7 },
  { id: 4, name: 'Taxă de urgență pentru certificatul fiscal', suma: 35.5 },
]

const LOCAL_POLICE = { tip_id: 2, serie: 'PLB', emitent: 'Poliția Locală' }
const FINES_ON_RECORD = [
  { paid: false, fine: { ...LOCAL_POLICE, numar: '1234567', data: '2026-03-12', suma: 290 } },
  { paid: true, fine: { ...LOCAL_POLICE, numar: '7654321', data: '2025-11-04', suma: 145 } },
]

const MAX_SUM_LEI = 1_000_000
const INVALID_SUM = 'Suma nu este validă.'
const sum = z
  .union([z.number(), filled.transform(Number)])
  .pipe(z.number(INVALID_SUM).positive(INVALID_SUM).max(MAX_SUM_LEI, INVALID_SUM).multipleOf(0.01, INVALID_SUM))

export const fineQuery = z.object({ serie: filled.toUpperCase(), numar: digits })
export const finePayment = fineQuery.extend({ tip_id: id, emitent: filled, data: filled, suma: sum })
export const feeQuery = z.object({ tip_id: id })
export const feePayment = feeQuery.extend({ suma: sum, detalii: z.string().trim().max(500).nullish() })

export function findFine(store: Store, { serie, numar }: z.infer<typeof fineQuery>) {
  const paidHere = store.charges
    .all()
    .flatMap(({ booked, order: { fine } }) => (booked && fine ? { paid: true, fine } : []))
  const match = [...paidHere, ...FINES_ON_RECORD].find(({ fine }) => fine.serie === serie && fine.numar === numar)
  return { found: match !== undefined, paid: match?.paid ?? false, amenda: match?.fine }
}

export function fineOrder(fine: Fine): Order | Response {
  const type = FINE_TYPES.find(({ id }) => id === fine.tip_id)
  if (!type) return refuse('Tipul amenzii nu este valid.')
  const name = `${type.name}, seria ${fine.serie} nr. ${fine.numar}`
  return { kind: 'fine', fine, lines: [{ name, bani: toBani(fine.suma) }] }
}

export function feeOrder({ tip_id, suma, detalii }: z.infer<typeof feePayment>): Order | Response {
  const type = FEE_TYPES.find(({ id }) => id === tip_id)
  if (!type) return refuse('Tipul taxei nu este valid.')
  if (type.suma !== null && type.suma !== suma) return refuse('Suma nu corespunde taxei alese.')
  const name = detalii ? `${type.name} (${detalii})` : type.name
  return { kind: 'fee', feeTypeId: type.id, lines: [{ name, bani: toBani(suma) }] }
}
