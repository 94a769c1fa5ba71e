import type { Side } from '../../shared/contract/method'
import type { Interruption, Outcome, Payment, Stage } from '../../shared/payments/payment'
import type { AuditLog } from '../base/audit-log'
import { oneAtATime, within } from '../base/waiting'
import { hasRival, type Journal } from '../sending/journal'
import type { Entry } from '../sending/journal-file'
import type { Visit } from '../visit/visit'
import { DELAYS_MS } from './delays'
import type { Gateway } from './gateway'
import type { Booking, Order } from './order'

const JOURNAL_STATES: Record<Outcome['kind'], Entry['state']> = {
  paid: 'accepted',
  accepted: 'accepted',
  'one-booked': 'unanswered',
  unknown: 'unanswered',
  declined: 'withdrawn',
  cancelled: 'withdrawn',
}

export interface AttemptParts {
  visit: Visit
  journal: Journal
  audit: AuditLog
}

/** One payment, from the moment that it can charge. It is in the journal already. */
export class Attempt {
  gateway?: Gateway
  /** Resolved as soon as there is anything to tell, which the booking may then improve on. */
  private readonly told = Promise.withResolvers<void>()
  private readonly inTurn = oneAtATime()
  private readonly begunAtMs = performance.now()
  private endSilence?: () => void

  constructor(
    private readonly parts: AttemptParts & { order: Order; entry: Entry; changed(attempt: Attempt): void },
    private state: Omit<Payment, 'isAccountLocked'>,
    /** Where the payer is. It never changes, so that a lost display cannot move the card page to the clerk's screen. */
    readonly side: Side,
  ) {
    parts.visit.onEnd(() => {
      this.stop('cancelled')
      this.gateway?.close()
    })
  }

  /** As the portal may see it. Of a payment on the citizen's display it gets neither the link nor the bank's address. */
  get payment(): Payment {
    const payment = this.payersView
    const { stage } = payment
    if (this.side === 'portal' || (stage.kind !== 'gateway' && stage.kind !== 'phone')) return payment
    return { ...payment, stage: { kind: 'with-citizen', secondsLeft: stage.secondsLeft } }
  }

  /** The lines tell what the payer owns, so a locked visit does not get them. */
  get payersView(): Payment {
    const { isLocked } = this.parts.visit
    const { lines, stage } = this.state
    const secondsGone = Math.floor((performance.now() - this.begunAtMs) / 1000)
    return {
      ...this.state,
      lines: isLocked ? [] : lines,
      stage: 'secondsLeft' in stage ? { ...stage, secondsLeft: stage.secondsLeft - secondsGone } : stage,
      isAccountLocked: isLocked,
    }
  }

  get outcome(): Outcome | undefined {
    return this.state.stage.kind === 'ended' ? this.state.stage.outcome : undefined
  }

  /** Once there is an outcome, only another outcome replaces it. */
  enter(stage: Stage) {
    if (this.outcome && stage.kind !== 'ended') return
    this.state = { ...this.state, stage }
    this.parts.changed(this)
  }

  /** Waits for the gateway or the phone, until the time limit at most. It is over when there is an outcome. */
  async wait(limitSeconds: number) {
    const limit = setTimeout(() => this.stop('time-limit'), limitSeconds * 1000)
    // The gateway's answer goes to the phone. We learn of a payment only by its booking, and never of a failure.
    const poll = async () => this.recheck().then(() => this.state.stage.kind === 'phone' && pause.refresh())
    const pause = setTimeout(() => this.state.stage.kind === 'phone' && void poll(), DELAYS_MS.phonePoll)
    await this.told.promise
    for (const timer of [limit, pause]) clearTimeout(timer)
    this.endSilence?.()
    await this.inTurn(() => undefined)
  }

  /**
   * The payer may be in their bank's app for minutes, or may have left. So the payment is waited for, but the account
   * and the bank's page, which may still show the card, stay in sight no longer than any other screen. The citizen's
   * display has a clerk beside it.
   */
  allowChallenge() {
    const { visit } = this.parts
    this.endSilence ??= visit.idle.allowSilence(DELAYS_MS.challenge / 1000, () => {
      if (visit.isLocked || this.side === 'citizen') return
      void visit.setLocked(true)
      this.gateway?.page.place(null)
      this.parts.changed(this)
    })
  }

  /** Leaving the screen after a result must not cut off a page that is about to correct it. */
  stop(cause: Interruption) {
    if (this.outcome) return
    if (this.state.stage.kind === 'phone') void this.report({ kind: 'unknown', cause })
    this.gateway?.stop(cause)
  }

  /** Takes what the gateway, the backend or the payer's leaving says, and looks for the booking. */
  report(said: Outcome) {
    this.told.resolve()
    this.enter({ kind: 'checking' })
    return this.inTurn(async () => {
      const { kind } = said
      // After a double tap, a gateway may take the first payment and report the second as declined.
      const mayBeBooked = kind === 'accepted' || kind === 'unknown' || (kind === 'declined' && this.gateway)
      const booking = mayBeBooked ? await within(DELAYS_MS.bookingCheck, this.booking()) : undefined
      await this.conclude(booking && (kind !== 'declined' || booking.kind === 'paid') ? booking : said)
    })
  }

  /** Asks the backend whether it shows the payment by now. */
  async recheck() {
    if (this.outcome && this.outcome.kind !== 'accepted' && this.outcome.kind !== 'unknown') return
    const booking = await this.booking()
    // While the bank's page has yet to speak, a booking that may be an earlier payment's is no reason to cut it off.
    if (booking?.kind === 'paid' || (booking && (this.outcome || !this.gateway))) await this.report(booking)
  }

  /** The same may have been sent again since, as at another terminal, and the booking may then be that one's. */
  private async booking(): Promise<Booking | undefined> {
    const { order, entry, journal } = this.parts
    const booking = await order.booking()
    const isInDoubt = booking && hasRival(entry, order.identities, order.seen, await journal.look('payment'))
    return isInDoubt ? { kind: 'one-booked' } : booking
  }

  private async conclude(outcome: Outcome) {
    const { journal, audit, entry } = this.parts
    const before = this.outcome?.kind
    if (before === outcome.kind || before === 'paid') return
    if (outcome.kind !== 'accepted') this.gateway?.close()
    await journal.settle(entry, JOURNAL_STATES[outcome.kind])
    const logged = outcome.kind === 'one-booked' ? 'unknown' : outcome.kind
    audit.record(before ? 'payment.corrected' : 'payment.ended', { way: this.state.way, outcome: logged })
    this.enter({ kind: 'ended', outcome })
  }
}
