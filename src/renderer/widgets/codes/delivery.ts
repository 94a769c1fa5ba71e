import type { CodeAddressee } from '../../../shared/contract/registration'
import type { Result } from '../../../shared/result'

/** `held`: none was sent now, because the person has one from earlier. */
export type Delivery = 'sent' | 'held' | 'failed' | 'unknown'

declare module '../../platform/drafts' {
  interface Drafts {
    /** The person has a code for this account, so signing in again sends no other. */
    [account: `code for ${string}`]: Delivery
  }
}

export const codeDraftOf = ({ citizenId, channel = 'sms' }: CodeAddressee) =>
  `code for ${citizenId} by ${channel}` as const

/** What became of a code, by the result of the call that sends it. */
export function deliveryOf(sent: Result<unknown>): Delivery {
  if (sent.ok) return 'sent'
  return sent.failure.kind === 'unconfirmed' ? 'unknown' : 'failed'
}
