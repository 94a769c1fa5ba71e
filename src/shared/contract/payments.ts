import { z } from 'zod'
import { asBani, type Bani } from '../money'
import type { DueBill, EarlierPayment } from '../payments/bills'
import { parseReportNumber, parseReportSeries } from '../payments/fine-report'
import type { PastPayment, Payment, Review } from '../payments/payment'
import { parseDate } from '../values/date'
import { parseText } from '../values/text'
import type { HeldDocument } from './documents'
import { action, backendId, control, longText, noInput, password, read, returns, shortText } from './method'
import { typed, typedOrBlank } from './typed'

export interface Due {
  totalBani: Bani
  /** In the order in which they must be paid. */
  bills: DueBill[]
  /** The backend sent a debt that could not be read, so more is owed than `bills` and the total show. */
  isIncomplete: boolean
}

export interface SavedCard {
  id: string
  brand: string
  maskedNumber: string
  expiry: string
}

export interface FineKind {
  id: string
  name: string
}

export interface FeeKind extends FineKind {
  /** Null where the payer chooses the sum. */
  fixedBani: Bani | null
}

/** What the office knows of a fine. What it left out is an empty string. */
export interface FineRecord {
  status: 'not-found' | 'unpaid' | 'paid'
  kindId: string
  issuer: string
  date: string
  amountBani: Bani | null
}

/** The page sends the sum of a fine or a fee, as the payer typed it, because there is no bill to take it from. */
const amountBani = z.int().positive().transform(asBani)

const fineReport = z.object({ series: typed(parseReportSeries), number: typed(parseReportNumber) })
export type FineReport = z.infer<typeof fineReport>

/** Bills are named by id alone: their amounts are the backend's. */
const whatToPay = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('bills'), billIds: z.array(shortText).min(1).max(10_000) }),
  fineReport.extend({
    kind: z.literal('fine'),
    kindId: shortText,
    issuer: typed(parseText),
    date: typed(parseDate),
    amountBani,
  }),
  z.object({ kind: z.literal('fee'), kindId: shortText, amountBani, details: typedOrBlank(parseText) }),
])
export type WhatToPay = z.infer<typeof whatToPay>

const way = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['card', 'phone']), saveCard: z.boolean() }),
  z.object({ kind: z.literal('savedCard'), cardId: backendId, password }),
])
export type Way = z.infer<typeof way>

export type Unpayable =
  | { kind: 'nothing-due' }
  /** `first` names the bills that were left out. */
  | { kind: 'out-of-order'; first: string[] }

export type ReviewAnswer = { kind: 'review'; review: Review } | Unpayable

export type PayAnswer =
  | { kind: 'started'; payment: Payment }
  /** Nothing was sent, for one of these reasons. */
  | { kind: 'changed'; review: Review }
  | { kind: 'repeat-not-accepted' | 'link-refused' }
  | Unpayable

const pixels = z.int().min(0).max(16_384)
const placement = z.object({ x: pixels, y: pixels, width: pixels, height: pixels, zoom: z.number().min(1).max(3) })
export type Placement = z.infer<typeof placement>

const statusWording = z.object({ title: shortText, status: longText, note: longText })

/** The page supplies a proof's labels, in the citizen's language. Main supplies every fact in it. */
const wording = z.object({
  office: shortText,
  date: shortText,
  payer: shortText,
  taxId: shortText,
  method: shortText,
  card: shortText,
  savedCard: shortText,
  status: shortText,
  paid: statusWording,
  accepted: statusWording,
  total: shortText,
  reference: shortText,
  officeNumber: shortText,
  terminal: shortText,
})
export type ProofWording = z.infer<typeof wording>

const dueWording = wording
  .pick({ office: true, date: true, payer: true, taxId: true, terminal: true, total: true })
  .extend({
    title: shortText,
    note: longText,
    reportedPaid: shortText,
    maybePaid: shortText,
    incomplete: longText,
    deadlines: longText,
  })
export type DueWording = z.infer<typeof dueWording>

export const paymentMethods = {
  'payments.due': read({ access: 'citizen', input: noInput, output: returns<Due>() }),
  /** Newest first. */
  'payments.history': read({ access: 'citizen', input: noInput, output: returns<PastPayment[]>() }),
  'payments.cards': read({ access: 'citizen', input: noInput, output: returns<SavedCard[]>() }),
  'payments.removeCard': action({
    access: 'citizen',
    citizenConfirms: 'nothing',
    invalidates: ['payments.cards'],
    input: z.object({ cardId: backendId }),
    output: returns<null>(),
  }),

  /** What this terminal takes besides bills. */
  'payments.offered': read({ access: 'citizen', input: noInput, output: returns<{ fines: boolean; fees: boolean }>() }),
  'payments.fineKinds': read({ access: 'citizen', input: noInput, output: returns<FineKind[]>() }),
  'payments.findFine': read({
    access: 'citizen',
    input: fineReport,
    output: returns<FineRecord & { earlier: EarlierPayment | null }>(),
  }),
  'payments.feeKinds': read({ access: 'citizen', input: noInput, output: returns<FeeKind[]>() }),
  'payments.feesPaid': read({
    access: 'citizen',
    input: z.object({ kindId: shortText }),
    output: returns<PastPayment[]>(),
  }),

  'payments.review': read({ access: 'citizen', input: whatToPay, output: returns<ReviewAnswer>() }),
  /** Every way to pay goes through this one action. */
  'payments.pay': action({
    access: 'citizen',
    citizenConfirms: 'pay',
    invalidatesAtEnd: ['payments.due', 'payments.history', 'payments.cards', 'payments.feesPaid'],
    input: z.object({ reviewId: z.uuid(), way, acceptRepeat: z.boolean() }),
    output: returns<PayAnswer>(),
  }),
  /** Takes away the gateway's page or the QR code, if there is one. The result comes as `payments.changed`. */
  'payments.stop': control({
    access: 'citizen',
    sides: ['portal', 'citizen'],
    whileLocked: true,
    input: z.object({ cause: z.enum(['cancelled', 'phone-finished']) }),
    output: returns<null>(),
  }),
  /** Asks the backend again whether it shows the last payment. */
  'payments.recheck': read({ access: 'citizen', whileLocked: true, input: noInput, output: returns<Payment>() }),
  /**
   * Unlocks the account, except while a QR code is on show. `payments.changed` then brings the payment again, this time
   * with its `lines`.
   */
  'payments.unlock': action({
    access: 'citizen',
    whileLocked: true,
    citizenConfirms: 'unlock',
    input: z.object({ password }),
    output: returns<null>(),
  }),

  /** Where the gateway's page goes; null hides it. */
  'payments.placeGateway': control({
    access: 'citizen',
    sides: ['portal', 'citizen'],
    input: z.object({ placement: placement.nullable() }),
    output: returns<null>(),
  }),
  'payments.focusGateway': control({
    access: 'citizen',
    sides: ['portal', 'citizen'],
    input: noInput,
    output: returns<null>(),
  }),
  /** Not an action, on purpose: the log must not show even how many keys were pressed. */
  'payments.typeInGateway': control({
    access: 'citizen',
    sides: ['portal', 'citizen'],
    input: z.object({ key: z.string().regex(/^(Backspace|Clear|ArrowLeft|ArrowRight|Tab|\P{C})$/u) }),
    output: returns<null>(),
  }),

  /** The last payment's proof if it is booked, or a note of what was reported if it was only accepted. */
  'payments.proof': read({ access: 'citizen', input: z.object({ wording }), output: returns<HeldDocument>() }),
  'payments.pastProof': read({
    access: 'citizen',
    input: z.object({ key: backendId, wording }),
    output: returns<HeldDocument>(),
  }),
  /** What is due now, as a slip for the cash desk. */
  'payments.dueSlip': read({
    access: 'citizen',
    input: z.object({ wording: dueWording }),
    output: returns<HeldDocument>(),
  }),
  /** The backend's own document about a past payment. */
  'payments.export': read({
    access: 'citizen',
    input: z.object({ key: backendId, name: shortText }),
    output: returns<HeldDocument>(),
  }),
}

export interface PaymentEvents {
  'payments.changed': Payment
  /** Escape was pressed on the gateway's page, so the keyboard focus returns to the app. */
  'payments.gatewayLeft': null
}
