// The two ways to pay for anything, and the saved cards.
import { z } from 'zod'
import type { SavedCard } from '../../shared/contract/payments'
import { leiFromBani } from '../../shared/money'
import { totalOf } from '../../shared/payments/bills'
import type { Outcome } from '../../shared/payments/payment'
import { ok, type Result } from '../../shared/result'
import type { Api } from './api'
import type { BillOnRecord } from './statement'
import { id, list, successOnly, text } from './wire'
import { unwrapData } from './wrapper'

export interface ChargeRequest {
  linkPath: string
  /** The card's id is appended. */
  savedCardPath: string
  body: Record<string, unknown>
  /** Set when a charge to a saved card needs a different body from the request for a link. */
  savedCardBody?: Record<string, unknown>
}

/**
 * Builds the same bodies as the web portal. A request for a link has a shorter body when there is only one bill. A
 * charge to a saved card always has the full body.
 */
export function basketRequest(chosen: BillOnRecord[]): ChargeRequest {
  const bills = chosen.map(({ record }) => ({ ...record, bill_checked: true }))
  const total = leiFromBani(totalOf(chosen.map(({ bill }) => bill)))
  const basket = { bills, total, records: 0, bill_ids: chosen.map(({ record }) => record.bill_id) }
  return {
    linkPath: '/api/mobile-payment-request-v2',
    savedCardPath: '/api/process-payments-recurente',
    body: bills.length === 1 ? { bills, total, records: 1 } : basket,
    savedCardBody: basket,
  }
}

const wireLink = z.object({ link: z.string().trim() }).transform(({ link }) => link)

/** Not a commit: a link that never reached us cannot charge anyone. */
export async function requestLink(api: Api, { linkPath, body }: ChargeRequest, saveCard: boolean) {
  const answer = await api.raw({
    method: 'POST',
    path: `${linkPath}?saveCard=${saveCard}`,
    json: body,
    effect: 'write',
  })
  return answer.ok ? unwrapData(answer.value, wireLink) : answer
}

/** The real answer to a charge has never been seen. Whatever it says beyond a bare yes could be a refusal. */
const noData = z
  .union([z.literal([true, '']), z.tuple([]), z.strictObject({ success: z.literal([true, 1]).optional() })])
  .nullish()
  .transform(() => null)

/** Gives what the answer proves. It is a failure only when the request never got as far as the bank. */
export async function chargeSavedCard(api: Api, request: ChargeRequest, cardId: string): Promise<Result<Outcome>> {
  const path = `${request.savedCardPath}/${cardId}`
  const charged = await api.commit(path, request.savedCardBody ?? request.body, noData)
  if (charged.ok) return ok({ kind: 'accepted' })
  const { failure } = charged
  if (failure.kind !== 'rejected' && failure.kind !== 'unconfirmed') return charged
  // An error message that comes with status 200 does not prove that the bank declined.
  const isDeclined = failure.kind === 'rejected' && failure.status !== 200
  return ok(
    isDeclined ? { kind: 'declined', message: failure.messages.at(-1) ?? '' } : { kind: 'unknown', cause: 'no-answer' },
  )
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
  api.call({ method: 'GET', path: `/api/remove-card/${cardId}`, effect: 'commit' }, successOnly)
