// What the sandbox stores. Fields that go out on the wire unchanged keep their wire names.
// Times are epoch milliseconds on the sandbox's clock.
import { z } from 'zod'
import type { Row } from './table'

const text = z.string()
const number = z.number()

export const settings = z.strictObject({
  tokenLifetimeSeconds: z.number(),
  refreshWindowSeconds: z.number().nonnegative(),
  clockOffsetSeconds: z.number().min(-1e9).max(1e9),
  bookingDelaySeconds: z.number().nonnegative(),
  returnStyle: z.enum(['page', 'route', 'script']),
})
export type Settings = z.infer<typeof settings>

const date = z.iso.date('A date is written as 2027-04-01')

/** The office's own days, as in a terminal's `office.calendar`. In a year that has none, the law's hold. */
export const calendar = z.strictObject({
  dueDates: z.array(date).default([]),
  discountUntil: date.or(z.literal(false)).optional(),
})
export const datedCalendar = calendar.extend({ date })
export type Calendar = z.infer<typeof calendar>

export const faq = z.strictObject({ title: text, description: text })
export const announcement = faq.extend({ daysAgo: number.default(0) })

/** A tester's form. Its `informatii` and `documente` are served as they came, since the real backend's may be odd. */
export const ownForm = z.strictObject({
  id: z.int().min(2, 'Form 1 is the certificate, which has no description'),
  title: text.min(1),
  only: z.enum(['person', 'company']).optional(),
  informatii: z.array(z.unknown()).default([]),
  documente: z.array(z.unknown()).nullable().default([]),
})

export const ports = z.object({ api: number, gateway: number, bank: number, portal: number.default(0) })

const user = z.object({
  type: z.literal([1, 2]),
  cnp: text,
  nume: text,
  prenume: text,
  email: text,
  telefon: text,
  dialcode: text,
  isocode: text,
  international_number: text,
  ci_serie: text.nullable(),
  ci_numar: text.nullable(),
  f_nume: text.optional(),
  f_reg_com: text.optional(),
})
export type User = z.infer<typeof user>

export const account = z.object({
  user,
  passwordHash: text,
  unconfirmed: z.enum(['sms', 'email']).nullable(),
  /** Only on the accounts that the demo banner offers, which must know the current password. */
  demo: z.object({ label: text, password: text }).optional(),
})
export type Account = Row<z.infer<typeof account>>

export const enrolment = z.object({ user, pin: text, attemptsLeft: number })

export const code = z.object({
  purpose: z.enum(['confirm', 'recover']),
  code: text,
  expiresAt: number,
  attemptsLeft: number,
  resetToken: text.optional(),
})

export const outboxMessage = z.object({ channel: z.enum(['sms', 'email']), to: text, text, code: text, sentAt: number })

export const address = z.object({
  type: text,
  judet: text,
  oras: text,
  strada: text,
  numar: text,
  sector: text,
  bloc: text.nullable(),
  scara: text.nullable(),
  etaj: text.nullable(),
  apartament: text.nullable(),
  observatii: text.nullable(),
})

export const upload = z.object({ original_name: text, name: text, mime_type: text, size: number })

/** A payload that the office received, kept whole for tests to read back. */
export const submission = z.object({
  kind: z.enum(['form', 'certificate', 'message', 'ticket', 'registration']),
  requestId: number.optional(),
  payload: z.unknown(),
  receivedAt: number,
})

const bani = z.int().nonnegative().default(0)

export const bill = z.object({
  description: text,
  /** 1 is taxes and fines, 2 is parking. */
  type: z.literal([1, 2]).default(1),
  priority: z.int().default(0),
  /** A tax on a building, land or a vehicle. Under a calendar, its discount and late charges are computed. */
  yearly: z.boolean().default(false),
  currentBani: bani,
  arrearsBani: bani,
  lateChargesBani: bani,
  discountBani: bani,
  plate: text.nullable().default(null),
  parking: text.nullable().default(null),
})
export type Bill = Row<z.infer<typeof bill>>

/** What a tester's own taxpayer owns, and the debts that they started with. */
export const roll = z.object({
  assets: z.array(z.object({ matricola: number, numeTip: text, adresa: text, descriere: text })),
  debts: z.array(bill),
})

export const card = z.object({ card_type: text, mcard: text, card_exp: text, declines: z.boolean() })
export type Card = z.infer<typeof card>

const fine = z.object({ tip_id: number, serie: text, numar: text, emitent: text, data: text, suma: number })
export type Fine = z.infer<typeof fine>

/** What one payment is for. */
const order = z.object({
  kind: z.enum(['bills', 'fine', 'fee']),
  lines: z.array(
    z.object({ name: text, bani, billId: number.optional(), plate: text.nullish(), parking: text.nullish() }),
  ),
  fine: fine.optional(),
  feeTypeId: number.optional(),
})
export type Order = z.infer<typeof order>

export const charge = z.object({
  order,
  via: z.enum(['gateway', 'savedCard', 'cashDesk']),
  chargedAt: number,
  bookAt: number,
  booked: z.boolean(),
})
export type Charge = Row<z.infer<typeof charge>>

export const paymentLink = z.object({
  secret: text,
  order,
  saveCard: z.boolean(),
  state: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal(['open', 'paid', 'failed']) }),
    z.object({ kind: z.literal('atBank'), card }),
  ]),
})
export type PaymentLink = Row<z.infer<typeof paymentLink>>

const letter = z.object({ title: text, paragraphs: z.array(text) })
export type Letter = z.infer<typeof letter>

/** A citizen's upload, a letter of the office that becomes a PDF when it is opened, or a tester's file. */
export const document = z.object({
  name: text,
  source: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('upload'), uploadId: number }),
    z.object({ kind: z.literal('letter'), letter }),
    z.object({ kind: z.literal('file'), base64: text, type: text }),
  ]),
})

export const request = z.object({
  subject: text,
  stage: z.enum(['registered', 'inProgress', 'paperAsked', 'resolved']),
  /** A tester's status, shown in place of the stage's. */
  status: z.object({ label: text, colour: text }).optional(),
  createdAt: number,
  updatedAt: number,
  history: z.array(
    z.object({
      from: z.enum(['citizen', 'staff']),
      html: text,
      sentAt: number,
      documents: z.array(z.object({ id: number, name: text })),
    }),
  ),
  certificate: z.object({ purpose: text, assets: z.array(text) }).optional(),
})
export type TaxRequest = Row<z.infer<typeof request>>

export const requestHeading = request.omit({ history: true })
export type RequestHeading = Row<z.infer<typeof requestHeading>>
