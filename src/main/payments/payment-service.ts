import type { Subject } from '../../shared/contract/payments'
import { fail, type Result } from '../../shared/result'
import type { AssumedPaths } from '../backend/fines-and-fees'
import type { BackendClient } from '../backend/client'
import type { SandboxAddress } from '../backend/embedded-sandbox'
import type { AuditLog } from '../base/audit-log'
import type { StoredFile } from '../base/stored-file'
import type { TerminalConfig } from '../config/schema'
import { perVisit, type Visit } from '../visit/visit'
import type { Addresses } from './gateway-urls'
import { draftBills } from './bill-orders'
import { Checkout } from './checkout'
import type { PaymentDisplay } from './gateway'
import { Journal } from './journal'
import type { Drafted, Payer } from './order'
import { draftFee, draftFine } from './unbilled-orders'

interface PaymentParts {
  config: TerminalConfig
  client: BackendClient
  audit: AuditLog
  sandbox: Promise<SandboxAddress | undefined>
  file: (name: string) => StoredFile
}

/** Joins the terminal's config and journal to each visit's checkout. */
export function createDesk({ config, client, audit, sandbox, file }: PaymentParts, display: PaymentDisplay) {
  const { payments } = config
  const nowMs = () => Math.round(client.clock.nowMs())
  const journal = new Journal(file('payments'), nowMs)
  const isOffered = (area: 'fines' | 'fees') => payments[area].enabled ?? config.backend === 'sandbox'

  function payerOf({ api, session: { citizen } }: Visit): Payer {
    return { api, account: citizen?.taxId || (citizen?.email ?? ''), journal, nowMs }
  }

  async function ifOffered<Value>(area: 'fines' | 'fees', use: (paths: AssumedPaths) => Promise<Result<Value>>) {
    return isOffered(area) ? use(payments[area]) : fail('forbidden')
  }

  function draft(payer: Payer, subject: Subject): Promise<Result<Drafted>> {
    switch (subject.kind) {
      case 'bills':
        return draftBills(payer, subject.billIds)
      case 'fine':
        return ifOffered('fines', (paths) => draftFine(payer, paths, subject))
      case 'fee':
        return ifOffered('fees', (paths) => draftFee(payer, paths, subject))
    }
  }

  async function addresses(): Promise<Addresses> {
    const [endpoint, embedded] = await Promise.all([client.endpoint, sandbox])
    const gatewayOrigins = [...payments.gatewayOrigins, ...(embedded ? [embedded.gatewayOrigin] : [])]
    return { ...payments, gatewayOrigins, backendUrl: endpoint?.url ?? '' }
  }

  const checkoutOf = perVisit(
    (visit) =>
      new Checkout({
        visit,
        journal,
        audit,
        view: display,
        limitSeconds: payments.timeLimitSeconds,
        addresses,
        nowMs,
        draft: (subject) => draft(payerOf(visit), subject),
        announce: (payment) => display.announce(payment),
      }),
  )

  return { payerOf, checkoutOf, isOffered, ifOffered }
}
