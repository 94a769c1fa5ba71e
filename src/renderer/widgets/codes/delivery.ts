import type { Result } from '../../../shared/result'

export type Delivery = 'sent' | 'failed' | 'unknown'

/** What became of a code, by the result of the call that sends it. */
export function deliveryOf(sent: Result<unknown>): Delivery {
  if (sent.ok) return 'sent'
  return sent.failure.kind === 'unconfirmed' ? 'unknown' : 'failed'
}
