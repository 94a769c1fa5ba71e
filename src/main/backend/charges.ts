// The two ways to pay for anything, and the saved cards.
import { z } from 'zod'
import type { SavedCard } from '../../shared/contract/payments'
import { leiFromBani } from '../../shared/money'
import { totalOf } from '../../shared/payments/bills'
import type { Outcome } from '../../shared/payments/payment'
import { ok, type Result } from '../../shared/result'
import type { Api } from './api'
import type { HttpAnswer } from './http'
import type { BillOnRecord } from './statement'
import { id, list, successOnly, text } from './wire'
import { readWrapper, unwrap } from './wrapper'

export interface ChargeRequest {
  linkPath: string
  /** The card's id is appended. */
  savedCardPath: string
  body: Record<string, unknown>
}

/** `bill_ids` and `records` are spelled as the portal's own client spells them. */
export function basketRequest(bills: BillOnRecord[]): ChargeRequest {
  const records = bills.map(({ record }) => record)
  return {
    linkPath: '/api/mobile-payment-request-v2',
    savedCardPath: '/api/process-payments-recurente',
    body: {
      bills: records,
      total: leiFromBani(totalOf(bills.map(({ bill }) => bill))),
      ...(records.length === 1 ? { records: 1 } : { records: 0, bill_ids: records.map((record) => record.bill_id) }),
    },
  }
}

const wireLink = z.object({ link: z.string().trim() }).transform(({ link }) => link)

/** Not a commit: a link that never reached us cannot charge anyone. */
export const requestLink = (api: Api, { linkPath, body }: ChargeRequest, saveCard: boolean) =>
  api.post(`${linkPath}?saveCard=${saveCard}`, body, wireLink)

const NO_CLEAR_ANSWER = ok<Outcome>({ kind: 'unknown', cause: 'no-answer' })

/** What `data` holds after a charge is not known, so a success is doubted only where the answer also says no. */
const saysNo = z.union([
  z.object({ errors: z.union([z.literal(true), z.object({ message: z.union([id, z.array(z.unknown()).min(1)]) })]) }),
  z.object({ data: z.union([z.literal(false), z.object({ success: z.literal(false) })]) }),
])

function outcomeOfCharge(answer: HttpAnswer): Result<Outcome> {
  const wrapper = readWrapper(answer)
  const read = unwrap(wrapper, successOnly)
  if (read.ok) {
    const isDoubtful = saysNo.safeParse(JSON.parse(new TextDecoder().decode(answer.body))).success
    return isDoubtful ? NO_CLEAR_ANSWER : ok({ kind: 'accepted' })
  }
  // A server error or a time-out can come after the bank has taken the money.
  const status = wrapper?.status_code ?? answer.status
  if (status < 400 || status >= 500 || status === 408 || answer.status >= 500) return NO_CLEAR_ANSWER
  return read.failure.kind === 'rejected' ? ok({ kind: 'declined', message: read.failure.messages.at(-1) ?? '' }) : read
}

/** Gives what the answer proves. It is a failure only when the request never got as far as the bank. */
export async function chargeSavedCard(api: Api, request: ChargeRequest, cardId: string): Promise<Result<Outcome>> {
  const path = `${request.savedCardPath}/${cardId}`
  const answer = await api.raw({ method: 'POST', path, json: request.body, effect: 'commit' })
  if (answer.ok) return outcomeOfCharge(answer.value)
  return answer.failure.kind === 'unconfirmed' ? NO_CLEAR_ANSWER : answer
}

/** The number is only presumed to come masked, so all but its last four digits are dropped here. */
const masked = (number: string) => `••••\u00a0${/\d{1,4}$/.exec(number.trim())?.[0] ?? ''}`.trim()

const wireCard = z.object({ id, card_type: text, mcard: text, card_exp: text }).transform((card): SavedCard => ({
  id: card.id,
  brand: card.card_type,
  maskedNumber: masked(card.mcard),
  expiry: card.card_exp,
}))

export const fetchCards = (api: Api) => api.get('/api/get-cards', list(wireCard))

export const removeCard = (api: Api, cardId: string) =>
  api.call({ method: 'GET', path: `/api/remove-card/${cardId}`, effect: 'write' }, successOnly)
