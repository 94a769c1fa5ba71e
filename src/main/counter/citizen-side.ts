import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import type { CitizenAnswer, CitizenView, CounterState, Question } from '../../shared/contract/citizen-side'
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

  setReady(isReady: boolean) {
    if (isReady === this.isReady) return
    this.display = isReady ? 'ready' : 'missing'
    if (!isReady) this.emit('lost')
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

  /** Shows `view` unless the action has put something of its own on the display, as a payment does. */
  finishWork(visit: Visit, view: CitizenView) {
    if (!visit.hasEnded && this.screenOf(visit).shown.kind === 'working') this.show(visit, view)
  }

  /** Waits for the citizen. Once they have answered, the display says that the action is under way. */
  async ask(visit: Visit, question: Question): Promise<Result<CitizenAnswer>> {
    if (visit.hasEnded) return fail('cancelled')
    if (!this.isReady) return fail('citizen-display-lost')
    const screen = this.screenOf(visit)
    if (screen.asking) return fail('busy')
    // The bank's page would lie over the question.
    if (screen.shown.kind === 'payment' && screen.shown.payment.stage.kind !== 'ended') return fail('citizen-paying')

    const { promise, resolve } = Promise.withResolvers<Result<CitizenAnswer>>()
    const onLost = () => resolve(fail('citizen-display-lost'))
    this.once('lost', onLost)
    screen.asking = { id: randomUUID(), question, settle: resolve }
    this.emit('changed')

    const answer = await promise
    this.off('lost', onLost)
    screen.asking = undefined
    if (answer.ok) screen.shown = { kind: 'working' }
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
