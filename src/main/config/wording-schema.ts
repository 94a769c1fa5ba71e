// The texts, days and lists that an administrator writes under `office`.
import { z } from 'zod'
import type { Days } from '../../shared/office'
import { normalizeDiacritics } from '../../shared/text'
import { parseDate } from '../../shared/values/date'

export const text = (maxLength: number) =>
  z.string().trim().min(1, 'un text care nu este gol').max(maxLength).overwrite(normalizeDiacritics)

/** A plain string stands for both languages. */
export const inBothLanguages = (one: z.ZodString, error: string) =>
  z
    .union([one, z.strictObject({ ro: one, en: one })], { error: `${error}, sau { "ro": "…", "en": "…" }` })
    .transform((given) => (typeof given === 'string' ? { ro: given, en: given } : given))

export const wording = (maxLength: number) =>
  inBothLanguages(text(maxLength), `un text de cel mult ${maxLength} de caractere`)

export const line = wording(200)
export const paragraph = wording(1000)

export const DAY_EXAMPLE = 'o zi din calendar, cu tot cu an, precum "2027-03-31" sau "31.03.2027"'

export const day = z.string(DAY_EXAMPLE).transform((typed, context) => {
  const parsed = parseDate(typed)
  if (parsed.ok) return parsed.value
  context.addIssue({ code: 'custom', input: typed, message: DAY_EXAMPLE })
  return z.NEVER
})

export const endsAfterItBegins = z.refine<Days>(({ from, until }) => !from || !until || from <= until, {
  path: ['until'],
  error: 'o zi care nu este înainte de "from"',
})

export function eachIdOnce(entries: { id: string | number }[], context: z.RefinementCtx) {
  entries.forEach(({ id }, index) => {
    if (entries.findIndex((other) => other.id === id) === index) return
    context.addIssue({ code: 'custom', path: [index, 'id'], input: id, message: `„${id}” apare de două ori` })
  })
}
