import type { Outcome } from '../../shared/payments/payment'
import type { Wait } from './gateway'
import type { Order } from './order'

const POLL_INTERVAL_MS = 4000

/** The gateway's answer goes to the phone. We learn of a payment only by its booking, and never learn of a failure. */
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
