import { setTimeout as sleep } from 'node:timers/promises'
import type { Side } from '../../shared/contract/method'
import type { Interruption, Outcome, Payment, Stage } from '../../shared/payments/payment'
import type { AuditLog } from '../base/audit-log'
import type { CitizenSide } from '../counter/citizen-side'
import type { Visit } from '../visit/visit'
import type { Wait } from './gateway'
import type { Journal } from '../sending/journal'
import type { Order } from './order'

const BANK_SILENCE_SECONDS = 300
/** A slow backend must not keep the result from someone who has just paid. */
const BOOKING_CHECK_MS = 6000

export interface AttemptParts {
  visit: Visit
  journal: Journal
  audit: AuditLog
  citizenSide: CitizenSide
  announce(payment: Payment): void
}

/** One payment, from the moment that it can charge. It is in the journal already, and ends in exactly one outcome. */
export class Attempt {
  private wait?: Wait

  constructor(
    private readonly parts: AttemptParts,
    private readonly order: Order,
    private readonly entryId: string,
    private state: Omit<Payment, 'isAccountLocked'>,
    /** Where the payer is. It never changes, so that a lost display cannot move the card page to the clerk's screen. */
    private readonly side: Side,
  ) {
    this.showToCitizen()
  }

  /** As the portal may see it. Of a payment on the citizen's display it gets neither the link nor the bank's address. */
  get payment(): Payment {
    const payment = this.payersView
    const { stage } = payment
    if (this.side === 'portal' || (stage.kind !== 'gateway' && stage.kind !== 'phone')) return payment
    return { ...payment, stage: { kind: 'with-citizen', limitSeconds: stage.limitSeconds } }
  }

  /** The lines tell what the payer owns, so a locked visit does not get them. */
  private get payersView(): Payment {
    const { isLocked } = this.parts.visit
    return { ...this.state, lines: isLocked ? [] : this.state.lines, isAccountLocked: isLocked }
  }

  get outcome(): Outcome | undefined {
    return this.payment.stage.kind === 'ended' ? this.payment.stage.outcome : undefined
  }

  enter(stage: Stage) {
    this.state = { ...this.state, stage }
    this.announce()
  }

  announce() {
    const { visit } = this.parts
    visit.paymentOutcome = this.outcome?.kind ?? 'unknown'
    if (!visit.hasEnded) this.parts.announce(this.payment)
    this.showToCitizen()
  }

  /** Waits for the gateway or the phone, until the time limit at most, and then gives the result. */
  async follow(wait: Wait, limitSeconds: number) {
    const { visit } = this.parts
    this.wait = wait
    const endSilence = visit.idle.allowSilence(BANK_SILENCE_SECONDS)
    const limit = setTimeout(() => wait.stop('time-limit'), limitSeconds * 1000)
    const outcome = await wait.ended
    clearTimeout(limit)
    endSilence()
    await this.conclude(outcome)
  }

  stop(cause: Interruption) {
    this.wait?.stop(cause)
  }

  async conclude(told: Outcome) {
    const { journal, audit } = this.parts
    this.enter({ kind: 'checking' })
    const outcome: Outcome = this.isWorthChecking(told) && (await this.isBookedSoon()) ? { kind: 'paid' } : told
    if (outcome.kind === 'paid' || outcome.kind === 'accepted') await journal.accept(this.entryId)
    else if (outcome.kind !== 'unknown') await journal.remove(this.entryId)
    audit.record('payment.ended', { way: this.payment.way, outcome: outcome.kind })
    this.enter({ kind: 'ended', outcome })
  }

  async recheck() {
    const kind = this.outcome?.kind
    if ((kind !== 'accepted' && kind !== 'unknown') || !(await this.order.isBooked())) return
    await this.parts.journal.accept(this.entryId)
    this.enter({ kind: 'ended', outcome: { kind: 'paid' } })
  }

  private showToCitizen() {
    const { citizenSide, visit } = this.parts
    if (this.side === 'citizen') citizenSide.show(visit, { kind: 'payment', payment: this.payersView })
  }

  private isWorthChecking({ kind }: Outcome) {
    // After a double tap, a gateway may take the first payment and report the second as declined. We do not check a
    // bill that was sent before, because the backend could be showing that earlier payment.
    if (kind === 'declined') return this.payment.way === 'card' && this.order.lines.every(({ earlier }) => !earlier)
    return kind === 'accepted' || kind === 'unknown'
  }

  private isBookedSoon() {
    return Promise.race([this.order.isBooked(), sleep(BOOKING_CHECK_MS, false, { ref: false })])
  }
}
