import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import type {
  CitizenAnswer,
  CitizenView,
  CounterState,
  Ending,
  Question,
  Subject,
} from '../../shared/contract/citizen-side'
import { ENDS_A_JOB } from '../../shared/ends-a-job'
import { CERTIFICATE_FORM_ID } from '../../shared/forms/catalogue'
import type { Payment } from '../../shared/payments/payment'
import { done, fail, ok, type Result } from '../../shared/result'
import { perVisit, type Visit } from '../visit/visit'

interface Asking {
  id: string
  question: Question
  settle: (result: Result<CitizenAnswer>) => void
}

interface Screen {
  /** Is displayed in place of `shown` until it is answered or withdrawn. */
  asking?: Asking
  shown: CitizenView
}

const isPaying = (view: CitizenView) => view.kind === 'payment' && view.payment.stage.kind !== 'ended'

export function subjectOf({ details, facts }: Pick<Question, 'details' | 'facts'>): Subject | undefined {
  switch (details?.kind) {
    case 'form':
      return { kind: 'form', formId: details.formId }
    case 'certificate':
      return { kind: 'form', formId: CERTIFICATE_FORM_ID }
    case 'payment':
      return { kind: 'sum', totalBani: details.review.totalBani }
    case undefined:
      return facts?.request ? { kind: 'request', title: facts.request } : undefined
  }
}

/** What a counter's second display shows, and the question that waits there. It knows nothing of windows. */
export class CitizenSide extends EventEmitter<{ changed: []; lost: [] }> {
  private display: CounterState['display']

  private readonly screenOf = perVisit((visit): Screen => {
    visit.onEnd(() => this.cancel(visit))
    return { shown: { kind: 'welcome' } }
  })

  constructor(isConfigured: boolean) {
    super()
    this.display = isConfigured ? 'missing' : 'off'
  }

  get isReady() {
    return this.display === 'ready'
  }

  /** The citizen's part is theirs for as long as their monitor is there, even while its page is being replaced. */
  get isInUse() {
    return this.isReady || this.display === 'restarting'
  }

  setDisplay(display: Exclude<CounterState['display'], 'off'>) {
    if (display === this.display) return
    this.display = display
    if (!this.isReady) this.emit('lost')
    this.emit('changed')
  }

  viewOf(visit: Visit): CitizenView {
    if (visit.hasEnded) return { kind: 'welcome' }
    const { asking, shown } = this.screenOf(visit)
    return asking ? { kind: 'question', id: asking.id, question: asking.question } : shown
  }

  stateOf(visit: Visit): CounterState {
    const view = this.viewOf(visit)
    const waitingFor = view.kind !== 'question' ? null : view.question.secrets?.length ? 'typing' : 'confirming'
    return { display: this.display, waitingFor }
  }

  show(visit: Visit, view: CitizenView) {
    if (visit.hasEnded) return
    this.screenOf(visit).shown = view
    this.emit('changed')
  }

  /** Shows `ending` unless the action has put something of its own on the display, as a payment does. */
  finishWork(visit: Visit, ending: CitizenView) {
    if (!visit.hasEnded && this.screenOf(visit).shown.kind === 'working') this.show(visit, ending)
  }

  /** Late news of a payment does not bring it back once something else has taken its place. */
  updatePayment(visit: Visit, payment: Payment) {
    if (visit.hasEnded) return
    const { shown } = this.screenOf(visit)
    if (shown.kind === 'payment' && shown.payment.id === payment.id) this.show(visit, { ...shown, payment })
  }

  /** Takes away a result, whose "I have finished" would end the visit under the clerk's next piece of work. */
  moveOn(visit: Visit) {
    const { shown } = this.screenOf(visit)
    const isStepOnTheWay = shown.kind === 'done' && !ENDS_A_JOB.includes(shown.purpose)
    if (shown.kind === 'welcome' || shown.kind === 'working' || isStepOnTheWay) return
    // The payer has yet to read what became of their money.
    if (shown.kind === 'payment' && isPaying(shown)) this.show(visit, { ...shown, hasClerkLeft: true })
    else this.show(visit, { kind: 'welcome' })
  }

  /** Waits for the citizen. Once they have answered, the display says that the action is under way. */
  async ask(visit: Visit, question: Question): Promise<Result<CitizenAnswer>> {
    if (visit.hasEnded) return fail('cancelled')
    if (!this.isInUse) return fail('citizen-display-lost')
    const screen = this.screenOf(visit)
    if (screen.asking) return fail('busy')
    // The bank's page would lie over the question.
    if (isPaying(screen.shown)) return fail('citizen-paying')

    const { promise, resolve } = Promise.withResolvers<Result<CitizenAnswer>>()
    const onLost = () => resolve(fail('citizen-display-lost'))
    this.once('lost', onLost)
    screen.asking = { id: randomUUID(), question, settle: resolve }
    this.emit('changed')

    const answer = await promise
    this.off('lost', onLost)
    screen.asking = undefined
    const notSent: Ending = { kind: 'not-sent', purpose: question.purpose, subject: subjectOf(question) }
    screen.shown = answer.ok ? { kind: 'working' } : notSent
    this.emit('changed')
    return answer
  }

  /** The id keeps a late tap from answering a question that the citizen has not seen. */
  answer(visit: Visit, questionId: string, answer: CitizenAnswer | null): Result<null> {
    const { asking } = this.screenOf(visit)
    if (asking?.id !== questionId) return fail('not-found')
    asking.settle(answer ? ok(answer) : fail('citizen-declined'))
    return done
  }

  cancel(visit: Visit) {
    this.screenOf(visit).asking?.settle(fail('cancelled'))
  }
}
