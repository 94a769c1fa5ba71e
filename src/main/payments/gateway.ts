import type { Side } from '../../shared/contract/method'
import type { Placement } from '../../shared/contract/payments'
import type { Interruption, Outcome, Payment } from '../../shared/payments/payment'
import { mayFollow, originOf, type Addresses } from './gateway-urls'
import { isAtOffice, verdictOf, type Verdict } from './return-urls'

/** How long the way back may take, from leaving the gateway to a page that stays. */
const RETURN_LIMIT_MS = 20_000

/** What navigates: the whole page, or one of its frames. */
export type Scope = 'page' | 'frame'

/** All that is ever learnt of the gateway's page: where it goes, and that it sends something. Never what. */
export interface PageWatcher {
  mayVisit(address: string): boolean
  /** It sets out for a new document, or is redirected to one. */
  heading(address: string, scope: Scope): void
  arrived(address: string, scope: Scope, status: number): void
  /** A script has given the same document a new address. */
  rerouted(address: string, scope: Scope): void
  /** For a moment it has loaded nothing, asked for nothing and gone nowhere. A timer may still send it on. */
  paused(): void
  /** It has done nothing for so long that we stop waiting for it to go on. */
  settled(): void
  /** It has sent something that could be the card. */
  sent(): void
  touched(): void
  /** It crashed, or could not be loaded. */
  failed(): void
}

export interface OpenPage {
  /** A hidden page goes on loading. */
  setHidden(isHidden: boolean): void
  /** Destroys the page, after which nothing more leaves it. */
  close(): void
}

export interface GatewayView {
  open(link: string, watcher: PageWatcher): OpenPage
}

/** All that payments need of the windows. Only the side that the gateway's page was opened on can place it or type. */
export interface PaymentDisplay {
  open(link: string, watcher: PageWatcher, side: Side): OpenPage
  /** Tells the portal. */
  announce(payment: Payment): void
  place(placement: Placement | null, side: Side): void
  focus(side: Side): void
  type(key: string, side: Side): void
}

/** The part of a payment that is out of our hands. */
export interface Wait {
  ended: Promise<Outcome>
  stop(cause: Interruption): void
}

interface Listener {
  /** The page is on show at this origin. */
  moved(origin: string): void
  /** The page has left the gateway and is hidden. */
  returning(): void
  touched(): void
  refused(origin: string): void
  isBooked(): Promise<boolean>
}

const isGood = (status: number) => status >= 200 && status < 300

/**
 * Shows the gateway's page until the payment ends or is stopped. The bank sends paid, declined and cancelled payments
 * to the same success address, and only that page finds out which it was. So reaching the address proves nothing: the
 * payment is accepted when the page there has loaded well, has stayed a moment, and has not then gone on to the failure
 * address.
 */
export function waitAtGateway(view: GatewayView, link: string, addresses: Addresses, listener: Listener): Wait {
  const { promise: ended, resolve } = Promise.withResolvers<Outcome>()
  let isOver = false
  let mayHaveCard = false
  /** Runs while the page is on its way back. */
  let returnTimer: NodeJS.Timeout | undefined
  /** What the latest return address said. A chain of redirects can pass through both. */
  let verdict: Verdict | undefined
  /** Where the success page is loaded at this moment, if anywhere. */
  let successIn: Scope | undefined
  /** The success page has stayed a moment. If it now moves on, as to the home page, only a failure address matters. */
  let hasStayed = false
  const loadedWell: Record<Scope, boolean> = { page: false, frame: false }

  function end(outcome: Outcome) {
    if (isOver) return
    isOver = true
    clearTimeout(returnTimer)
    page.close()
    resolve(outcome)
  }

  function stop(cause: Interruption | 'return-failed') {
    if (verdict === 'failure') end({ kind: 'declined', message: '' })
    else if (hasStayed) end({ kind: 'accepted' })
    else if (mayHaveCard || cause === 'return-failed') end({ kind: 'unknown', cause })
    else end({ kind: 'cancelled', cause })
  }

  function beginReturn() {
    if (returnTimer || isOver) return
    mayHaveCard = true
    returnTimer = setTimeout(() => stop('return-failed'), RETURN_LIMIT_MS)
    page.setHidden(true)
    listener.returning()
  }

  function showAt(address: string) {
    clearTimeout(returnTimer)
    returnTimer = undefined
    page.setHidden(false)
    listener.moved(originOf(address))
  }

  function reached(said: Verdict, scope: Scope) {
    verdict = said
    hasStayed = false
    if (said === 'failure' || !loadedWell[scope]) return stop('return-failed')
    beginReturn()
    successIn = scope
    // A payment that the backend shows already needs no more waiting.
    void listener.isBooked().then((isBooked) => isBooked && end({ kind: 'paid' }))
  }

  const page = view.open(link, {
    mayVisit(address) {
      const isAllowed = mayFollow(link, address)
      if (!isAllowed) listener.refused(originOf(address))
      return isAllowed
    },
    heading(address, scope) {
      const said = verdictOf(address, addresses)
      verdict = said ?? verdict
      if (said || scope === 'page' || scope === successIn) successIn = undefined
      if (said || (scope === 'page' && isAtOffice(address, addresses))) beginReturn()
    },
    arrived(address, scope, status) {
      if (isOver) return
      loadedWell[scope] = isGood(status)
      const said = verdictOf(address, addresses)
      if (said) reached(said, scope)
      else if (scope === 'page' && !verdict && !isAtOffice(address, addresses)) showAt(address)
      else if (scope === 'page' && !isGood(status)) stop('return-failed')
    },
    rerouted(address, scope) {
      const said = verdictOf(address, addresses)
      if (said && !isOver) reached(said, scope)
    },
    paused() {
      if (successIn) hasStayed = true
    },
    settled() {
      if (successIn) end({ kind: 'accepted' })
      else if (returnTimer) stop('return-failed')
    },
    sent: () => (mayHaveCard = true),
    touched: () => listener.touched(),
    failed: () => stop(returnTimer ? 'return-failed' : 'page-failed'),
  })
  return { ended, stop }
}
