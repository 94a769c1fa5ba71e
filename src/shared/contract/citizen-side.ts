// A counter's second display, which faces the citizen. Main asks there for the passwords, codes and consents that an
// action needs, so that the clerk's page never sees them.
import { z } from 'zod'
import type { FormId } from '../forms/catalogue'
import type { Answers, FormModel } from '../forms/model'
import type { Bani } from '../money'
import type { Payment, Review } from '../payments/payment'
import type { Failure } from '../result'
import type { Address } from './addresses'
import type { Asset, CertificateApplication } from './certificate'
import { control, noInput, returns, shortText, type Purpose } from './method'
import type { SavedCard } from './payments'
import type { Filed } from './requests'

/** All that the clerk's page learns of the citizen's display. */
export interface CounterState {
  /** `off` unless the config asks for the display. While it is `restarting`, a question waits for it. */
  display: 'off' | 'missing' | 'restarting' | 'ready'
  waitingFor: 'typing' | 'confirming' | null
}

export type AskedSecret = 'currentPassword' | 'newPassword' | 'smsCode' | 'emailCode' | 'pin'
/** `declarations` are the three tick boxes of a form. The last two are a review's `asksFirst`. */
export type AskedConsent = 'declarations' | 'terms' | 'repeat' | 'unchecked'

export type FactName =
  'name' | 'companyName' | 'taxId' | 'email' | 'phone' | 'idCard' | 'tradeRegister' | 'request' | 'message' | 'files'

export interface FilingAddresses {
  home?: Address
  office?: Address
}

export interface FormDetails extends FilingAddresses {
  kind: 'form'
  formId: FormId
  form: FormModel
  answers: Answers
  /** By the name of the paper. */
  fileNames: Record<string, string[]>
}

export interface CertificateDetails extends FilingAddresses {
  kind: 'certificate'
  application: CertificateApplication
  assets: Asset[]
}

export interface PaymentDetails {
  kind: 'payment'
  review: Review
  way: { kind: 'card' | 'phone'; saveCard: boolean } | { kind: 'savedCard'; card: SavedCard }
}

/** What main is about to send, and what it needs from the citizen to send it. */
export interface Question {
  purpose: Purpose
  secrets?: AskedSecret[]
  consent?: AskedConsent
  facts?: Partial<Record<FactName, string>>
  details?: FormDetails | CertificateDetails | PaymentDetails
  /** The same filing may have arrived already. */
  isResend?: boolean
}

/** What a result is about, beyond its purpose. */
export type Subject =
  { kind: 'form'; formId: FormId } | { kind: 'sum'; totalBani: Bani } | { kind: 'request'; title: string }

export type Ending = { purpose: Purpose; subject?: Subject } & (
  | { kind: 'done'; filed?: Filed }
  /** `failure` is absent when the action returned a value that means it did nothing, such as `no-token`. */
  | { kind: 'failed'; failure?: Failure }
  /** The question was declined, taken back or lost with the display. */
  | { kind: 'not-sent' }
)

export type CitizenView =
  | { kind: 'welcome' }
  | { kind: 'question'; id: string; question: Question }
  | { kind: 'working' }
  | Ending
  /** `hasClerkLeft` if the clerk turned to other work before it ended. Its result then does not offer to end the visit. */
  | { kind: 'payment'; payment: Payment; hasClerkLeft?: boolean }

const text = shortText.default('')
const tick = z.boolean().default(false)

/** What was not asked for stays blank. The action's own input schema checks the rest. */
export const citizenAnswer = z.object({
  currentPassword: text,
  password: text,
  confirmation: text,
  code: text,
  pin: text,
  declarations: z.object({ truthful: tick, electronicActs: tick, privacy: tick }).prefault({}),
  termsAccepted: tick,
  acceptRepeat: tick,
})
export type CitizenAnswer = z.infer<typeof citizenAnswer>

export const citizenSideMethods = {
  /** A null answer declines. */
  'citizenSide.answer': control({
    access: 'anyone',
    sides: ['citizen'],
    whileLocked: true,
    input: z.object({ questionId: z.uuid(), answer: citizenAnswer.nullable() }),
    output: returns<null>(),
  }),
  /** The clerk takes back the question. The action that asked it answers `cancelled`. */
  'counter.cancelStep': control({ access: 'anyone', whileLocked: true, input: noInput, output: returns<null>() }),
  /** The clerk has turned to other work, so the last result leaves the citizen's display. */
  'counter.moveOn': control({ access: 'anyone', whileLocked: true, input: noInput, output: returns<null>() }),
}

export interface CitizenSideEvents {
  /** To the citizen's window. */
  'citizenSide.changed': CitizenView
  /** To the portal. */
  'counter.changed': CounterState
}
