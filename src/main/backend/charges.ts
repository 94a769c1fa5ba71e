// The two ways to pay for anything, and the saved cards.
import { z } from 'zod'
import type { SavedCard } from '../../shared/contract/payments'
import { leiFromBani } from '../../shared/money'
import { totalOf } from '../../shared/payments/bills'
import type { Api } from './api'
import type { BillOnRecord } from './statement'
import { id, list, successOnly, text } from './wire'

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

export const chargeSavedCard = (api: Api, { savedCardPath, body }: ChargeRequest, cardId: string) =>
  api.commit(`${savedCardPath}/${cardId}`, body, successOnly)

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
