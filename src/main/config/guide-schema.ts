// The errands file and the office's information, as an administrator writes them.
import { z } from 'zod'
import { CERTIFICATE_FORM_ID } from '../../shared/forms/catalogue'
import { ERRAND_ICONS, STEP_PLACES, type Errand } from '../../shared/guide'
import { parseIban } from '../../shared/values/iban'
import { eachIdOnce, line, paragraph, text } from './wording-schema'

export const formId = z.int('numărul unui formular').positive()
export const httpsUrl = z.url({ protocol: /^https$/, error: 'o adresă https://' }).max(300)

const formChoice = z
  .strictObject({
    id: formId,
    label: line.optional(),
    purpose: z.enum(['sale', 'inheritance', 'other']).optional(),
  })
  .refine(({ id, purpose }) => !purpose || id === CERTIFICATE_FORM_ID, {
    path: ['purpose'],
    error: `doar certificatul fiscal (formularul ${CERTIFICATE_FORM_ID}) are un scop`,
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

export const errandsSchema: z.ZodType<Errand[]> = z.array(errand).min(1, 'cel puțin o situație').superRefine(eachIdOnce)

/** The config's `office.errands`: each adds, replaces or hides one errand. */
export const errandChanges = z
  .array(
    z.discriminatedUnion('hidden', [
      z.strictObject({ id: z.string(), hidden: z.literal(true) }),
      errand.extend({ hidden: z.literal(false).optional() }),
    ]),
  )
  .max(50)
  .superRefine(eachIdOnce)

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
  phone: line.optional(),
  email: z.string().trim().max(200).pipe(z.email('o adresă de email')).optional(),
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
      beneficiary: line,
      taxId: text(20).optional(),
      accounts: z
        .array(z.strictObject({ purpose: line, iban }))
        .min(1, 'cel puțin un cont')
        .max(60),
    })
    .optional(),
  paymentSite: httpsUrl.optional(),
}
