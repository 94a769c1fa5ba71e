import type { WhatToPay } from '../../shared/contract/payments'
import { fail, type Result } from '../../shared/result'
import type { AssumedPaths } from '../backend/fines-and-fees'
import type { BackendClient } from '../backend/client'
import type { SandboxAddress } from '../backend/embedded-sandbox'
import type { AuditLog } from '../base/audit-log'
import { takesPaymentOf, type TerminalConfig } from '../config/schema'
import type { CitizenSide } from '../counter/citizen-side'
import type { Journal } from '../sending/journal'
import { perVisit, type Visit } from '../visit/visit'
import type { Addresses } from './gateway-urls'
import { draftBills } from './bill-orders'
import { Checkout } from './checkout'
import { draftFee } from './fee-orders'
import { draftFine } from './fine-orders'
import type { PaymentDisplay } from './gateway'
import type { Drafted, Payer } from './order'

interface PaymentParts {
  config: TerminalConfig
  client: BackendClient
  audit: AuditLog
  sandbox: Promise<SandboxAddress | undefined>
  journal: Journal
  citizenSide: CitizenSide
}

/** Joins the terminal's config and journal to each visit's checkout. */
export function createPaymentService(
  { config, client, audit, sandbox, journal, citizenSide }: PaymentParts,
  display: PaymentDisplay,
) {
  const { payments } = config
  const isOffered = (area: 'fines' | 'fees') => takesPaymentOf(config, area)

  const payerOf = ({ api, session }: Visit): Payer => ({ api, account: session.account, journal })

  async function ifOffered<Value>(area: 'fines' | 'fees', use: (paths: AssumedPaths) => Promise<Result<Value>>) {
    return isOffered(area) ? use(payments[area]) : fail('forbidden')
  }

  function draft(payer: Payer, whatToPay: WhatToPay): Promise<Result<Drafted>> {
    switch (whatToPay.kind) {
      case 'bills':
        return draftBills(payer, whatToPay.billIds)
      case 'fine':
        return ifOffered('fines', (paths) => draftFine(payer, paths, whatToPay))
      case 'fee':
        return ifOffered('fees', (paths) => draftFee(payer, paths, whatToPay))
    }
  }

  async function addresses(): Promise<Addresses> {
    const [endpoint, embedded] = await Promise.all([client.endpoint, sandbox])
    const gatewayOrigins = [...(payments.gatewayOrigins ?? []), ...(embedded ? [embedded.gatewayOrigin] : [])]
    return { ...payments, gatewayOrigins, backendUrl: endpoint?.url ?? '' }
  }

  const checkoutOf = perVisit(
    (visit) =>
      new Checkout({
        visit,
        journal,
        audit,
        citizenSide,
        display,
        limitSeconds: payments.timeLimitSeconds,
        addresses,
        draft: (whatToPay) => draft(payerOf(visit), whatToPay),
      }),
  )

  return { payerOf, checkoutOf, isOffered, ifOffered }
}
