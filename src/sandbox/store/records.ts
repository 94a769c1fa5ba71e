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
  returnStyle: z.enum(['page', 'route']),
})
export type Settings = z.infer<typeof settings>

export const ports = z.object({ api: number, gateway: number, bank: number })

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
