// The errands file and the office's information, as an administrator writes them.
import { z } from 'zod'
import { CERTIFICATE_FORM_ID, FORM_IDS } from '../../shared/forms/catalogue'
import { ERRAND_ICONS, STEP_PLACES, type Errand } from '../../shared/guide'
import { normalizeDiacritics } from '../../shared/text'
import { parseIban } from '../../shared/values/iban'

const text = (maxLength: number) =>
  z.string().trim().min(1, 'un text care nu este gol').max(maxLength).overwrite(normalizeDiacritics)

/** A plain string is shown in both languages. */
const wording = (maxLength: number) =>
  z
    .union([text(maxLength), z.strictObject({ ro: text(maxLength), en: text(maxLength) })], {
      error: `un text de cel mult ${maxLength} de caractere, sau { "ro": "…", "en": "…" }`,
    })
    .transform((given) => (typeof given === 'string' ? { ro: given, en: given } : given))

const line = wording(200)
const paragraph = wording(1000)

const formChoice = z
  .strictObject({
    id: z.literal(FORM_IDS, `numărul unei cereri din catalog: ${FORM_IDS.toSorted((a, b) => a - b).join(', ')}`),
    label: line.optional(),
    purpose: z.enum(['sale', 'inheritance', 'other']).optional(),
  })
  .refine(({ id, purpose }) => !purpose || id === CERTIFICATE_FORM_ID, {
    path: ['purpose'],
    error: `doar certificatul fiscal (cererea ${CERTIFICATE_FORM_ID}) are un scop`,
  })

const step = z
  .strictObject({
    title: line,
    text: paragraph.optional(),
    deadline: line.optional(),
    papers: z.array(line).max(20).default([]),
    forms: z.array(formChoice).max(8).default([]),
    goTo: z.enum(STEP_PLACES).optional(),
  })
  .refine(({ forms, goTo }) => !goTo || forms.length === 0, {
    path: ['goTo'],
    error: 'un pas are fie "forms", fie "goTo", nu amândouă',
  })

const errand = z.strictObject({
  id: z.string().regex(/^[a-z\d-]{1,60}$/, 'litere mici fără diacritice, cifre și cratime, precum vand-vehicul'),
  icon: z.enum(ERRAND_ICONS).default('document'),
  title: line,
  summary: paragraph,
  keywords: z.string().max(1000).default(''),
  steps: z.array(step).min(1, 'cel puțin un pas').max(10),
})

export const errandsSchema: z.ZodType<Errand[]> = z
  .array(errand)
  .min(1, 'cel puțin o situație')
  .superRefine((errands, context) => {
    errands.forEach(({ id }, index) => {
      if (errands.findIndex((other) => other.id === id) === index) return
      context.addIssue({ code: 'custom', path: [index, 'id'], input: id, message: `„${id}” apare de două ori` })
    })
  })

/** People will send money to it, so a mistyped digit must not reach the screen. */
const iban = z.string().transform((typed, context) => {
  const parsed = parseIban(typed)
  if (parsed.ok) return parsed.value
  context.addIssue({ code: 'custom', input: typed, message: 'un IBAN românesc cu cifrele de control corecte' })
  return z.NEVER
})

/** Keys of the config's `office`. */
export const officeInformationKeys = {
  address: line.optional(),
  phone: text(100).optional(),
  hours: z
    .array(z.strictObject({ days: line, time: line }))
    .max(20)
    .default([]),
  counters: z
    .array(z.strictObject({ name: line, handles: line }))
    .max(40)
    .default([]),
  cashDesk: paragraph.optional(),
  transfer: z
    .strictObject({
      beneficiary: text(200),
      taxId: text(20).optional(),
      accounts: z
        .array(z.strictObject({ purpose: line, iban }))
        .min(1, 'cel puțin un cont')
        .max(60),
    })
    .optional(),
  paymentSite: z
    .url({ protocol: /^https$/, error: 'o adresă https://' })
    .max(300)
    .optional(),
}
