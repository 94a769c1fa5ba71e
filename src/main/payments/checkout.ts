import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { Side } from '../../shared/contract/method'
import type { PayAnswer, ReviewAnswer, WhatToPay, Way } from '../../shared/contract/payments'
import { sumBani } from '../../shared/money'
import type { Interruption, Review, Stage } from '../../shared/payments/payment'
import { fail, ok, type Result } from '../../shared/result'
import { chargeSavedCard, requestLink } from '../backend/charges'
import type { CitizenSide } from '../counter/citizen-side'
import { decide } from '../sending/decision'
import type { Entry } from '../sending/journal-file'
import { perVisit } from '../visit/visit'
import { isGatewayLink, originOf, type Addresses } from './gateway-urls'
import { Attempt, type AttemptParts } from './attempt'
import type { PaymentDisplay } from './gateway'
import type { Drafted, Order } from './order'

export interface CheckoutParts extends AttemptParts {
  citizenSide: CitizenSide
  display: PaymentDisplay
  limitSeconds: number
  addresses(): Promise<Addresses>
  draft(whatToPay: WhatToPay): Promise<Result<Drafted>>
}

/** An order that has passed every check and is in the journal. */
interface Cleared {
  order: Order
  review: Review
  entry: Entry
  side: Side
}

function questionOf({ lines, seen }: Order): Review['asksFirst'] {
  const earlier = lines.flatMap((line) => (line.earlier ? { state: 'may-be-paid' as const } : []))
  if (decide({ earlier, isJournalComplete: seen.isComplete, hasAgreed: false }) === 'send') return undefined
  return earlier.length > 0 ? 'repeat' : 'unchecked'
}

/** The review on show, which is the only one that can be paid. */
export const offerOf = perVisit((): { reviewed?: { whatToPay: WhatToPay; review: Review } } => ({}))

/** Takes one visit from reviewing a payment to making it. Every rule is enforced here, whatever the page does. */
export class Checkout {
  /** The visit's latest payment. */
  attempt?: Attempt
  /** Set while a payment is being prepared; aborted if the person leaves meanwhile. */
  private preparing?: AbortController

  constructor(private readonly parts: CheckoutParts) {
    const { visit, citizenSide } = parts
    const onDisplayLost = () => {
      this.preparing?.abort()
      if (this.attempt?.side === 'citizen') this.attempt.stop('display-lost')
    }
    citizenSide.on('lost', onDisplayLost)
    visit.onEnd(() => {
      citizenSide.off('lost', onDisplayLost)
      this.preparing?.abort()
    })
  }

  async review(whatToPay: WhatToPay): Promise<Result<ReviewAnswer>> {
    // If the sign-in now expires, the last payment's result must not be shown as if it were this one's.
    if (this.attempt?.outcome) this.parts.visit.paymentOutcome = undefined
    const drafted = await this.parts.draft(whatToPay)
    if (!drafted.ok) return drafted
    if (drafted.value.kind !== 'order') return ok(drafted.value)
    return ok({ kind: 'review', review: this.offer(whatToPay, drafted.value) })
  }

  async pay(reviewId: string, way: Way, acceptRepeat: boolean): Promise<Result<PayAnswer>> {
    if (this.preparing || (this.attempt && !this.attempt.outcome)) return fail('busy')
    const { reviewed } = offerOf(this.parts.visit)
    if (reviewed?.review.id !== reviewId) return fail('not-found')
    const { whatToPay, review } = reviewed
    if (!acceptRepeat && review.asksFirst) return ok({ kind: 'repeat-not-accepted' })

    const { signal } = (this.preparing = new AbortController())
    try {
      return await this.parts.visit.delayExpiry(() => this.prepare(whatToPay, review, way, signal))
    } finally {
      this.preparing = undefined
    }
  }

  async unlock(password: string): Promise<Result<null>> {
    const { visit } = this.parts
    // While the QR code is on show, the payer is still expected to turn away.
    if (!this.attempt?.outcome && !this.attempt?.gateway) return fail('busy')
    const confirmed = await visit.session.confirmPassword(password)
    if (!confirmed.ok) return confirmed
    await visit.setLocked(false)
    this.present(this.attempt)
    return confirmed
  }

  /** A payer who did not cancel must not read that they did. */
  stop(cause: Interruption, by: Side) {
    // The page reports the tap a moment later, by when the end of a long wait would have raised the idle warning.
    if (this.attempt && !this.attempt.outcome) this.parts.visit.touch()
    this.preparing?.abort()
    this.attempt?.stop(by === 'portal' && this.attempt.side === 'citizen' ? 'clerk-stopped' : cause)
  }

  /** Only the side that the gateway's page was opened on can place it or type in it. */
  pageOn(side: Side) {
    return this.attempt?.side === side ? this.attempt.gateway?.page : undefined
  }

  /** Puts the payment before its payer, in place of whatever their display shows. */
  private present(attempt: Attempt) {
    const { visit, citizenSide } = this.parts
    if (attempt.side === 'citizen') citizenSide.show(visit, { kind: 'payment', payment: attempt.payersView })
    this.announce(attempt)
  }

  /** An earlier payment of this visit can still be corrected. The portal hears of that, whatever else is on show. */
  private announce(attempt: Attempt) {
    const { visit, display, citizenSide } = this.parts
    if (!visit.hasEnded) display.announce(attempt.payment)
    if (attempt !== this.attempt) return
    visit.paymentOutcome = attempt.outcome?.kind ?? 'unknown'
    citizenSide.updatePayment(visit, attempt.payersView)
  }

  private offer(whatToPay: WhatToPay, order: Order): Review {
    const { lines } = order
    const totalBani = sumBani(lines.map(({ amountBani }) => amountBani))
    const review = { id: randomUUID(), lines, totalBani, asksFirst: questionOf(order) }
    offerOf(this.parts.visit).reviewed = { whatToPay, review }
    return review
  }

  private async prepare(whatToPay: WhatToPay, review: Review, way: Way, left: AbortSignal): Promise<Result<PayAnswer>> {
    const { visit, journal, citizenSide } = this.parts
    const side: Side = citizenSide.isInUse ? 'citizen' : 'portal'
    if (way.kind === 'savedCard') {
      const confirmed = await visit.session.confirmPassword(way.password)
      if (!confirmed.ok) return confirmed
    }

    let order, entry
    do {
      const drafted = await this.parts.draft(whatToPay)
      if (!drafted.ok) return drafted
      order = drafted.value
      if (order.kind !== 'order') return ok(order)
      if (!isDeepStrictEqual(order.lines, review.lines) || (questionOf(order) && !review.asksFirst))
        return ok({ kind: 'changed', review: this.offer(whatToPay, order) })
      if (left.aborted) return fail('cancelled')
      entry = await journal.begin(order.seen, { about: order.identities })
    } while (!entry)

    const cleared = { order, review, entry, side }
    const answer = await (way.kind === 'savedCard'
      ? this.charge(cleared, way.cardId)
      : this.handOver(cleared, way, left))
    if (!answer.ok || answer.value.kind !== 'started') await journal.settle(entry, 'withdrawn')
    return answer
  }

  private async charge(cleared: Cleared, cardId: string): Promise<Result<PayAnswer>> {
    const outcome = await chargeSavedCard(this.parts.visit.api, cleared.order.request, cardId)
    if (!outcome.ok) return outcome
    const attempt = this.begin(cleared, 'savedCard', { kind: 'checking' })
    await attempt.report(outcome.value)
    return ok({ kind: 'started', payment: attempt.payment })
  }

  /** Gets a link, and gives it to the gateway's view or to the person's phone. */
  private async handOver(
    cleared: Cleared,
    way: Exclude<Way, { kind: 'savedCard' }>,
    left: AbortSignal,
  ): Promise<Result<PayAnswer>> {
    const { visit, audit, display, limitSeconds } = this.parts
    // Not loaded at the start, because it brings the large list of public domain suffixes.
    const [addresses, { followGateway }] = await Promise.all([this.parts.addresses(), import('./gateway')])
    const requested = await requestLink(visit.api, cleared.order.request, way.saveCard)
    if (!requested.ok) return requested
    if (left.aborted) return fail('cancelled')
    const link = requested.value
    if (!isGatewayLink(link, addresses)) {
      audit.record('payment.link-refused', { origin: originOf(link) })
      return ok({ kind: 'link-refused' })
    }

    if (way.kind === 'phone') {
      // People turn to their phones and walk away. Paying on the phone needs no sign-in, so the visit may end at once
      // if the token expires.
      const locking = visit.setLocked(true)
      const attempt = this.begin(cleared, way.kind, { kind: 'phone', link, secondsLeft: limitSeconds })
      attempt.allowChallenge()
      void attempt.wait(limitSeconds)
      await locking
      return ok({ kind: 'started', payment: attempt.payment })
    }

    const at = (origin: string): Stage => ({ kind: 'gateway', origin, secondsLeft: limitSeconds })
    const gateway = followGateway((watcher) => display.open(link, watcher, cleared.side), link, addresses, {
      moved: (origin) => attempt.enter(at(origin)),
      atBank: () => attempt.allowChallenge(),
      returning: () => attempt.enter({ kind: 'checking' }),
      returned: () => void attempt.recheck(),
      told: (outcome) => void attempt.report(outcome),
      touched: () => visit.touch(),
      refused: (origin) => audit.record('payment.address-refused', { origin }),
    })
    const attempt = this.begin(cleared, way.kind, at(originOf(link)))
    attempt.gateway = gateway
    void visit.delayExpiry(() => attempt.wait(limitSeconds))
    return ok({ kind: 'started', payment: attempt.payment })
  }

  private begin({ order, review, entry, side }: Cleared, way: Way['kind'], stage: Stage) {
    const { id, lines, totalBani } = review
    offerOf(this.parts.visit).reviewed = undefined
    this.parts.audit.record('payment.started', { way })
    const parts = { ...this.parts, order, entry, changed: (attempt: Attempt) => this.announce(attempt) }
    this.attempt = new Attempt(parts, { id, way, lines, totalBani, startedAtMs: entry.atMs, stage }, side)
    this.present(this.attempt)
    return this.attempt
  }
}
