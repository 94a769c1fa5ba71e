import { FILING_OUTCOMES, PAGE_FAULTS, PAYMENT_OUTCOMES } from '../base/audit-events'
import type { AuditSource } from '../base/audit-log'
import { findSample, sample, type Labels, type MetricName, type Sample } from './metrics'

/** Counts the audit log's events. */
export class Counters {
  /** Each is there from the start, because Prometheus sees no increase in a series that appears with 1. */
  private readonly totals = [
    sample('visits_total', 0),
    ...FILING_OUTCOMES.map((outcome) => sample('filings_total', 0, { outcome })),
    ...PAYMENT_OUTCOMES.map((outcome) => sample('payments_total', 0, { outcome })),
    ...PAGE_FAULTS.map((fault) => sample('page_faults_total', 0, { fault })),
    sample('crashes_total', 0),
  ]
  private paymentsUnderWay = 0

  constructor(
    audit: AuditSource,
    private readonly changed: () => void,
  ) {
    audit.on('visit.begun', () => this.add('visits_total'))
    audit.on('filing.ended', ({ outcome }) => this.add('filings_total', { outcome }))
    audit.on('page.fault', ({ outcome }) => this.add('page_faults_total', { fault: outcome }))
    audit.on('citizen-display.fault', ({ outcome }) => this.add('page_faults_total', { fault: outcome }))
    audit.on('terminal.interrupted', () => this.add('crashes_total'))
    audit.on('payment.started', () => {
      this.paymentsUnderWay++
      changed()
    })
    audit.on('payment.ended', ({ outcome }) => {
      this.paymentsUnderWay--
      this.add('payments_total', { outcome })
    })
  }

  get samples(): Sample[] {
    return [sample('payments_under_way', this.paymentsUnderWay), ...this.totals]
  }

  /** Goes on from the last run's totals. Nobody saw the end of a payment that was under way when that run ended. */
  carryOver(earlier: Sample[]) {
    for (const total of this.totals) total.value += findSample(earlier, total.name, total.labels)?.value ?? 0
    this.add('payments_total', { outcome: 'unknown' }, findSample(earlier, 'payments_under_way')?.value ?? 0)
  }

  private add(name: MetricName, labels: Labels = {}, amount = 1) {
    const total = findSample(this.totals, name, labels)
    if (total) total.value += amount
    this.changed()
  }
}
