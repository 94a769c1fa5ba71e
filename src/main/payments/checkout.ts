import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { Side } from '../../shared/contract/method'
import type { PayAnswer, ReviewAnswer, WhatToPay, Way } from '../../shared/contract/payments'
import { sumBani } from '../../shared/money'
import type { Interruption, Review, Stage } from '../../shared/payments/payment'
import { fail, ok, type Result } from '../../shared/result'
import { chargeSavedCard, requestLink } from '../backend/charges'
import { perVisit } from '../visit/visit'
import { isGatewayLink, originOf, type Addresses } from './gateway-urls'
import { Attempt, type AttemptParts } from './attempt'
import type { GatewayView, PaymentDisplay } from './gateway'
import type { Drafted, Order } from './order'
import { waitForPhone } from './phone'

export interface CheckoutParts extends AttemptParts {
  display: Pick<PaymentDisplay, 'open'>
  limitSeconds: number
  addresses(): Promise<Addresses>
  draft(whatToPay: WhatToPay): Promise<Result<Drafted>>
  nowMs(): number
}

/** An order that has passed every check and is in the journal. */
interface Cleared {
  order: Order
  review: Review
  entryId: string
}

/** The review on show, which is the only one that can be paid. */
export const offerOf = perVisit((): { reviewed?: { whatToPay: WhatToPay; review: Review } } => ({}))

/** Takes one visit from reviewing a payment to making it. Every rule is enforced here, whatever the page does. */
export class Checkout {
  /** The visit's latest payment. */
  attempt?: Attempt
  /** Where the latest payment is shown. */
  private side: Side = 'portal'
  /** Set while a payment is being prepared; aborted if the person leaves meanwhile. */
  private preparing?: AbortController

  constructor(private readonly parts: CheckoutParts) {
    const { visit, citizenSide } = parts
    const onDisplayLost = () => {
      if (this.side === 'citizen') this.stop('display-lost')
    }
    citizenSide.on('lost', onDisplayLost)
    visit.onEnd(() => {
      citizenSide.off('lost', onDisplayLost)
      this.stop('cancelled')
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
    if (!acceptRepeat && review.lines.some(({ earlier }) => earlier)) return ok({ kind: 'repeat-not-accepted' })

    this.side = this.parts.citizenSide.isReady ? 'citizen' : 'portal'
    const { signal } = (this.preparing = new AbortController())
    try {
      return await this.parts.visit.delayExpiry(() => this.prepare(whatToPay, review, way, signal))
    } finally {
      this.preparing = undefined
    }
  }

  async unlock(password: string): Promise<Result<null>> {
    const { visit } = this.parts
    if (!this.attempt?.outcome) return fail('busy')
    const confirmed = await visit.session.confirmPassword(password)
    if (!confirmed.ok) return confirmed
    await visit.setLocked(false)
    this.attempt.announce()
    return confirmed
  }

  stop(cause: Interruption) {
    this.preparing?.abort()
    this.attempt?.stop(cause)
  }

  private offer(whatToPay: WhatToPay, { lines }: Order): Review {
    const review = { id: randomUUID(), lines, totalBani: sumBani(lines.map(({ amountBani }) => amountBani)) }
    offerOf(this.parts.visit).reviewed = { whatToPay, review }
    return review
  }

  private async prepare(whatToPay: WhatToPay, review: Review, way: Way, left: AbortSignal): Promise<Result<PayAnswer>> {
    const { visit, journal, audit } = this.parts
    if (way.kind === 'savedCard') {
      const confirmed = await visit.session.confirmPassword(way.password)
      if (!confirmed.ok) return confirmed
    }

    const drafted = await this.parts.draft(whatToPay)
    if (!drafted.ok) return drafted
    const order = drafted.value
    if (order.kind !== 'order') return ok(order)
    if (!isDeepStrictEqual(order.lines, review.lines))
      return ok({ kind: 'changed', review: this.offer(whatToPay, order) })
    if (left.aborted) return fail('cancelled')

    const entryId = await journal.add(order.identities)
    if (entryId === undefined) {
      audit.record('payment.journal-unwritable', {})
      return ok({ kind: 'journal-unwritable' })
    }
    const cleared = { order, review, entryId }
    const answer = await (way.kind === 'savedCard'
      ? this.charge(cleared, way.cardId)
      : this.handOver(cleared, way, left))
    if (!answer.ok || answer.value.kind !== 'started') await journal.remove(entryId)
    return answer
  }

  private async charge(cleared: Cleared, cardId: string): Promise<Result<PayAnswer>> {
    const outcome = await chargeSavedCard(this.parts.visit.api, cleared.order.request, cardId)
    if (!outcome.ok) return outcome
    const attempt = this.begin(cleared, 'savedCard', { kind: 'checking' })
    await attempt.conclude(outcome.value)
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
    const [addresses, { waitAtGateway }] = await Promise.all([this.parts.addresses(), import('./gateway')])
    const requested = await requestLink(visit.api, cleared.order.request, way.saveCard)
    if (!requested.ok) return requested
    if (left.aborted) return fail('cancelled')
    const link = requested.value
    if (!isGatewayLink(link, addresses)) {
      audit.record('payment.link-refused', { origin: originOf(link) })
      return ok({ kind: 'link-refused' })
    }

    const at = (origin: string): Stage => ({ kind: 'gateway', origin, limitSeconds })
    const view: GatewayView = { open: (address, watcher) => display.open(address, watcher, this.side) }
    const wait =
      way.kind === 'phone'
        ? waitForPhone(cleared.order)
        : waitAtGateway(view, link, addresses, {
            moved: (origin) => attempt.enter(at(origin)),
            returning: () => attempt.enter({ kind: 'checking' }),
            isBooked: () => cleared.order.isBooked(),
            touched: () => visit.touch(),
            refused: (origin) => audit.record('payment.address-refused', { origin }),
          })
    const stage: Stage = way.kind === 'phone' ? { kind: 'phone', link, limitSeconds } : at(originOf(link))
    const attempt = this.begin(cleared, way.kind, stage)
    const follow = () => attempt.follow(wait, limitSeconds)
    if (way.kind === 'phone') {
      // People turn to their phones and walk away. Paying on the phone needs no sign-in, so the visit may end at once
      // if the token expires.
      const locking = visit.setLocked(true)
      attempt.announce()
      void follow()
      await locking
    } else {
      void visit.delayExpiry(follow)
    }
    return ok({ kind: 'started', payment: attempt.payment })
  }

  private begin({ order, review, entryId }: Cleared, way: Way['kind'], stage: Stage) {
    const { id, lines, totalBani } = review
    offerOf(this.parts.visit).reviewed = undefined
    this.parts.audit.record('payment.started', { way })
    const payment = { id, way, lines, totalBani, startedAtMs: this.parts.nowMs(), stage }
    return (this.attempt = new Attempt(this.parts, order, entryId, payment, this.side))
  }
}
