// Building blocks for answers. No recorded answer of the real backend exists, so they accept every
// spelling that its clients tolerated: unknown fields, nulls, and numbers as numbers or as strings.
import { z } from 'zod'
import { baniFromLei } from '../../shared/money'

const scalar = z.union([z.string(), z.number()])

/** Text that may be missing; anything that is not text reads as empty. */
export const text = z
  .unknown()
  .optional()
  // No union here: a long list has tens of thousands of these.
  .transform((value) => (typeof value === 'string' ? value : Number.isFinite(value) ? String(value) : ''))

/** Required, and not empty. */
export const id = scalar.transform(String).pipe(z.string().min(1))

/** A number that may be missing. */
export const optionalNumber = z
  .union([z.number(), z.string().trim().min(1).transform(Number).pipe(z.number())])
  .optional()
  .catch(undefined)

/** A required amount in lei, read as bani. */
export const bani = scalar.transform((lei) => baniFromLei(lei)).pipe(z.number())

export const flag = z.unknown().optional().transform(isTrue)

function isTrue(value: unknown) {
  return value === true || value === 1 || value === '1' || value === 'true'
}

/** A list that may be null or missing. PHP sends a list with gaps in its keys as an object. */
export function list<Item extends z.ZodType>(item: Item) {
  return z.preprocess(
    (value) => (typeof value === 'object' && value !== null ? Object.values(value) : (value ?? [])),
    z.array(item),
  )
}

/** For calls whose answer says only that they worked. */
export const successOnly = z.unknown().transform(() => null)
