import type { Outcome } from '../../shared/payments/payment'
import type { Wait } from './gateway'
import type { Order } from './order'

const POLL_INTERVAL_MS = 4000

/** The gateway answers the phone, not us. So only the backend can confirm, and nothing can rule a charge out. */
export function waitForPhone(order: Order): Wait {
  const { promise: ended, resolve } = Promise.withResolvers<Outcome>()
  let timer: NodeJS.Timeout | undefined = setTimeout(() => void poll(), POLL_INTERVAL_MS)

  function end(outcome: Outcome) {
    clearTimeout(timer)
    timer = undefined
    resolve(outcome)
  }

  async function poll() {
    if (await order.isBooked()) end({ kind: 'paid' })
    else timer?.refresh()
  }

  return { ended, stop: (cause) => end({ kind: 'unknown', cause }) }
}
