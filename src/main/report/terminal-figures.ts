import { inBucharest } from '../../shared/dates'
import { asBuiltIn, CERTIFICATE_FORM_ID, type BuiltInFormId } from '../../shared/forms/catalogue'
import { FILING_OUTCOMES, PAYMENT_OUTCOMES, type FilingOutcome } from '../base/audit-events'
import type { LogLine } from './log-lines'
import { Outages } from './outages'
import { isWithin, type Period } from './period'

/** `added` is any form of an office's own config. The first release did not log which form was filed. */
export type Form = BuiltInFormId | 'added' | 'unnamed'
export type Task = 'signIn' | 'recovery' | 'registration' | 'payment' | Form
/** How a task stood when the visit ended. `left` is on purpose; `walkedAway` is by the idle limit. */
export const TASK_ENDS = ['finished', 'afterFailure', 'walkedAway', 'left'] as const
export type TaskEnd = (typeof TASK_ENDS)[number]

/** The tasks that show in the log as calls, by the start of the call's name, and the calls that finish them. */
const CALLED_TASKS: { task: Task; calls: string; finishedBy: string[] }[] = [
  { task: 'signIn', calls: 'session.signIn', finishedBy: ['session.signIn'] },
  { task: 'recovery', calls: 'recovery.', finishedBy: ['recovery.setPassword'] },
  {
    task: 'registration',
    calls: 'registration.',
    finishedBy: ['registration.register', 'registration.activate', 'registration.confirmCode'],
  },
  { task: 'payment', calls: 'payments.review', finishedBy: [] },
  { task: 'payment', calls: 'payments.pay', finishedBy: [] },
]
const FILING_CALLS = new Map<unknown, Form>([
  ['forms.file', 'unnamed'],
  ['certificate.request', CERTIFICATE_FORM_ID],
])

/** Counts by row and column. */
export class Tally<Row, Column> {
  private readonly rows = new Map<Row, Map<Column, number>>()

  add(row: Row, column: Column, amount = 1) {
    const columns = this.rows.get(row) ?? new Map<Column, number>()
    this.rows.set(row, columns.set(column, this.get(row, column) + amount))
  }

  get(row: Row, column: Column) {
    return this.rows.get(row)?.get(column) ?? 0
  }
}

/** What one terminal's log adds up to. A log's values only choose among known rows, so its size is fixed. */
export class TerminalFigures {
  readonly visitsByHour = Array.from({ length: 24 }, () => 0)
  readonly filings = new Tally<Form, FilingOutcome>()
  readonly payments = new Map<(typeof PAYMENT_OUTCOMES)[number], number>()
  readonly tasks = new Tally<Task, TaskEnd>()
  readonly outages: Outages
  firstAtMs = Infinity
  lastAtMs = -Infinity
  private readonly visitTasks = new Map<Task, 'begun' | 'failed' | 'finished'>()
  private paymentStartedAtMs?: number
  /** Whether this run of the app has logged a filing as such. Then the call that made it is not counted again. */
  private logsFilings = false

  constructor(
    readonly name: string,
    private readonly period: Period,
  ) {
    this.outages = new Outages(period)
  }

  take(line: LogLine) {
    const { atMs, event, fields } = line
    this.firstAtMs = Math.min(this.firstAtMs, atMs)
    this.lastAtMs = Math.max(this.lastAtMs, atMs)
    this.outages.take(line)
    const form = asBuiltIn(fields.form) ?? (typeof fields.form === 'number' ? 'added' : 'unnamed')

    switch (event) {
      case 'terminal.started':
        // Nobody saw the end of a payment that was under way when the last run ended.
        if (this.paymentStartedAtMs !== undefined) this.countPayment(this.paymentStartedAtMs, 'unknown')
        this.logsFilings = false
        return this.visitTasks.clear()
      case 'visit.begun':
        if (isWithin(this.period, atMs)) this.countVisit(inBucharest(atMs).hour)
        return this.visitTasks.clear()
      case 'visit.ended':
        return this.endVisit(atMs, fields.outcome)
      case 'filing.opened':
        this.logsFilings = true
        return this.advance(form, 'begun')
      case 'filing.ended':
        this.logsFilings = true
        return this.countFiling(atMs, form, fields.outcome)
      case 'payment.started':
        this.paymentStartedAtMs = atMs
        return this.advance('payment', 'begun')
      case 'payment.ended':
        return this.countPayment(atMs, fields.outcome)
      case 'bridge.call':
        return this.takeCall(atMs, fields.method, fields.outcome)
    }
  }

  private countVisit(hour: number) {
    this.visitsByHour[hour] = (this.visitsByHour[hour] ?? 0) + 1
  }

  private takeCall(atMs: number, method: unknown, outcome: unknown) {
    // A second press during an action, and a call cut short by the end of the visit, say nothing of how it went.
    if (typeof method !== 'string' || outcome === 'busy' || outcome === 'cancelled') return
    const form = this.logsFilings ? undefined : FILING_CALLS.get(method)
    if (form)
      this.countFiling(atMs, form, outcome === 'ok' ? 'filed' : outcome === 'unconfirmed' ? 'unknown' : 'not-filed')

    const called = CALLED_TASKS.find(({ calls }) => method.startsWith(calls))
    if (!called) return
    if (outcome !== 'ok') this.advance(called.task, 'failed')
    else if (called.finishedBy.includes(method)) this.advance(called.task, 'finished')
    else if (!this.visitTasks.has(called.task)) this.advance(called.task, 'begun')
  }

  /** Someone who has sent a form or a payment did not give up, even if its outcome is not known. */
  private countFiling(atMs: number, form: Form, logged: unknown) {
    const outcome = FILING_OUTCOMES.find((one) => one === logged) ?? 'unknown'
    if (isWithin(this.period, atMs)) this.filings.add(form, outcome)
    // With no form's opening in the log, only those who finished could be counted.
    if (this.visitTasks.has(form)) this.advance(form, outcome === 'not-filed' ? 'failed' : 'finished')
  }

  private countPayment(atMs: number, logged: unknown) {
    const outcome = PAYMENT_OUTCOMES.find((one) => one === logged) ?? 'unknown'
    this.paymentStartedAtMs = undefined
    if (isWithin(this.period, atMs)) this.payments.set(outcome, (this.payments.get(outcome) ?? 0) + 1)
    // A payment can end after its visit has.
    if (!this.visitTasks.has('payment') || outcome === 'cancelled') return
    this.advance('payment', outcome === 'declined' ? 'failed' : 'finished')
  }

  private advance(task: Task, state: 'begun' | 'failed' | 'finished') {
    if (this.visitTasks.get(task) !== 'finished') this.visitTasks.set(task, state)
  }

  private endVisit(atMs: number, cause: unknown) {
    const isTerminalsDoing = cause === 'crash' || cause === 'expired'
    for (const [task, state] of isWithin(this.period, atMs) ? this.visitTasks : []) {
      if (state === 'finished') this.tasks.add(task, 'finished')
      else if (state === 'failed' || isTerminalsDoing) this.tasks.add(task, 'afterFailure')
      else this.tasks.add(task, cause === 'idle' ? 'walkedAway' : 'left')
    }
    this.visitTasks.clear()
  }
}
