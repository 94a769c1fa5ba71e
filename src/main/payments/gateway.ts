import type { Placement } from '../../shared/contract/payments'
import type { Interruption, Outcome, Payment } from '../../shared/payments/payment'
import { mayFollow, originOf, verdictOf, type Addresses, type Verdict } from './gateway-urls'

/** The return address is left to load, since loading it may be what tells the backend. This is how long it gets. */
const RETURN_WAIT_MS = 10_000

/** All that is ever learnt of the gateway's page: where it goes, and that it sends something. Never what. */
export interface PageWatcher {
  mayVisit(address: string): boolean
  /** The page or one of its frames sets out for an address, or is redirected to it. */
  heading(address: string): void
  /** `part` is a frame, or a new address for the same page. */
  arrived(address: string, what: 'page' | 'part'): void
  /** It has sent something that could be the card. */
  sent(): void
  touched(): void
  /** It crashed, or could not be loaded. */
  failed(): void
}

export interface GatewayView {
  /** Gives the function that destroys the page, after which nothing more leaves it. */
  open(link: string, watcher: PageWatcher): () => void
}

/** All that payments need of a window. */
export interface PaymentDisplay extends GatewayView {
  announce(payment: Payment): void
  place(placement: Placement | null): void
  focus(): void
  type(key: string): void
}

/** The part of a payment that is out of our hands. */
export interface Wait {
  ended: Promise<Outcome>
  stop(cause: Interruption): void
}

interface Listener {
  moved(origin: string): void
  touched(): void
  refused(origin: string): void
}

/** Shows the gateway's page until it gives a verdict or is stopped. */
export function waitAtGateway(view: GatewayView, link: string, addresses: Addresses, listener: Listener): Wait {
  const { promise: ended, resolve } = Promise.withResolvers<Outcome>()
  let verdict: Verdict | undefined
  let mayHaveCard = false
  let isOver = false
  let returnTimer: NodeJS.Timeout | undefined

  /** A verdict, once given, stands whatever the cause. */
  function stop(cause: Interruption) {
    if (isOver) return
    isOver = true
    clearTimeout(returnTimer)
    close()
    if (verdict) resolve(verdict === 'success' ? { kind: 'accepted' } : { kind: 'declined', message: '' })
    else resolve({ kind: mayHaveCard ? 'unknown' : 'cancelled', cause })
  }

  const close = view.open(link, {
    mayVisit(address) {
      const isAllowed = mayFollow(link, address)
      if (!isAllowed) listener.refused(originOf(address))
      return isAllowed
    },
    heading(address) {
      // The last word counts: a backend may check the payment at one return address and redirect to the other.
      verdict = verdictOf(address, addresses) ?? verdict
      if (verdict && !isOver) returnTimer ??= setTimeout(() => stop('page-failed'), RETURN_WAIT_MS)
    },
    arrived(address, what) {
      const said = verdictOf(address, addresses)
      verdict = said ?? verdict
      if (said || (verdict && what === 'page')) stop('page-failed')
      else if (what === 'page' && !isOver) listener.moved(originOf(address))
    },
    sent: () => (mayHaveCard = true),
    touched: () => listener.touched(),
    failed: () => stop('page-failed'),
  })
  return { ended, stop }
}
