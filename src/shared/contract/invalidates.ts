// Kept apart from the methods' declarations, so that the page can load it without zod.
import type { MethodName } from '.'

export type Invalidated = readonly MethodName[] | 'everything'

// A list that was read before a filing lacks the request, and so invites a second filing.
const REQUEST_LISTS = ['requests.list', 'requests.recent'] as const

/** The reads that each action makes stale. A failed action counts too: it may be only the answer that was lost. */
export const INVALIDATES: Partial<Record<MethodName, Invalidated>> = {
  'addresses.delete': ['addresses.list'],
  'addresses.save': ['addresses.list'],
  'certificate.request': REQUEST_LISTS,
  'demo.advance': 'everything',
  'forms.file': REQUEST_LISTS,
  'payments.removeCard': ['payments.cards'],
  'requests.reply': [...REQUEST_LISTS, 'requests.open'],
}

/** A payment ends long after `payments.pay` has answered, with a `payments.changed` event. */
export const INVALIDATED_BY_PAYMENT: Invalidated = [
  'payments.due',
  'payments.history',
  'payments.cards',
  'payments.feesPaid',
]
