// Building blocks for answers. No recorded answer of the real backend exists, so they accept every
// spelling that its clients tolerated: unknown fields, nulls, and numbers as numbers or as strings.
import { z } from 'zod'
import { isRecord } from '../../shared/is-record'
import { baniFromLei } from '../../shared/money'

const scalar = z.union([z.string(), z.number()])

/** Text that may be missing; anything that is not text reads as empty. */
export const text = z
  .unknown()
  .optional()
  // A zod union would be too slow here, because a long list has tens of thousands of these values.
  .transform((value) => (typeof value === 'string' ? value : Number.isFinite(value) ? String(value) : ''))

/** Required, and not empty. */
export const id = scalar.transform(String).pipe(z.string().min(1))

/** A number that may be missing. */
export const optionalNumber = z
  .union([z.number(), z.string().trim().min(1).transform(Number).pipe(z.number())])
  .optional()
  .catch(undefined)

/** A required amount in lei, read as bani. */
export const bani = scalar.transform((lei, context) => {
  const amount = baniFromLei(lei)
  if (amount === undefined) context.addIssue('Not a sum of money')
  return amount ?? z.NEVER
})

/** An amount in lei that may be missing or unreadable. */
export const baniOrNull = z
  .unknown()
  .optional()
  .transform((lei) => baniFromLei(lei) ?? null)

export const flag = z.unknown().optional().transform(isTrue)

function isTrue(value: unknown) {
  return value === true || value === 1 || value === '1' || value === 'true'
}

/**
 * PHP sends a list with gaps in its keys as an object. Any other object is a list only if it holds nothing but records,
 * so that an answer such as `{success: true}` does not pass for an empty list.
 */
function asArray(value: unknown) {
  if (!isRecord(value)) return value ?? []
  const entries = Object.entries(value)
  const isList = entries.every(([key, row]) => /^\d+$/.test(key) || row === null || isRecord(row))
  return isList ? entries.map(([, row]) => row) : value
}

/** A list that may be null. It gives the rows that can be read, and counts those that cannot. */
export function countedList<Row>(row: z.ZodType<Row>) {
  return z.preprocess(asArray, z.array(z.unknown())).transform((sent) => {
    const rows: Row[] = []
    for (const value of sent) {
      const parsed = row.safeParse(value)
      if (parsed.success) rows.push(parsed.data)
    }
    return { rows, unreadable: sent.length - rows.length }
  })
}

/** A list that may be null, without the rows that cannot be read. Use `countedList` where a missing row must be told. */
export const list = <Row>(row: z.ZodType<Row>) => countedList(row).transform(({ rows }) => rows)

/** For calls whose answer says only that they worked. */
export const successOnly = z.unknown().transform(() => null)
