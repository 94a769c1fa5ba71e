import type { paymentMethods } from '../../../shared/contract/payments'
import { totalOf } from '../../../shared/payments/bills'
import { referenceOf } from '../../../shared/payments/reference'
import { done, fail, mapResult, ok, type Result } from '../../../shared/result'
import { fetchCards } from '../../backend/charges'
import { fetchDocument } from '../../backend/documents'
import { fetchFeeKinds, fetchFeesPaid, fetchFineKinds } from '../../backend/fines-and-fees'
import { exportPathOf, type HistoryRow } from '../../backend/payment-history'
import { fetchStatement } from '../../backend/statement'
import { readDebts } from '../../payments/bill-orders'
import { lookUpFine } from '../../payments/fine-orders'
import { createPaymentService } from '../../payments/payment-service'
import type { PaymentDisplay } from '../../payments/gateway'
import { holdDueSlip, holdProof } from '../../payments/slips'
import type { Services } from '../services'
import { removeCard } from '../../accounts/account-changes'
import { holdDocument } from '../../papers/documents'
import type { Visit } from '../../visit/visit'
import type { HandlersOf } from '../gate'

async function findPastPayment({ api }: Visit, key: string): Promise<Result<HistoryRow>> {
  const statement = await fetchStatement(api)
  if (!statement.ok) return statement
  const row = statement.value.history.find((past) => past.key === key)
  return row ? ok(row) : fail('not-found')
}

export function paymentHandlers(services: Services, display: PaymentDisplay): HandlersOf<typeof paymentMethods> {
  const { payerOf, checkoutOf, isOffered, ifOffered } = createPaymentService(services, display)
  const { config, client, audit, journal } = services
  const terminalName = config.name

  const readDue = async (visit: Visit) =>
    mapResult(await readDebts(payerOf(visit)), ({ due, statement }) => ({
      totalBani: totalOf(due),
      bills: due,
      isIncomplete: statement.isIncomplete,
    }))

  return {
    'payments.due': (_input, visit) => readDue(visit),
    'payments.history': async (_input, { api }) => mapResult(await fetchStatement(api), ({ history }) => history),
    'payments.cards': (_input, { api }) => fetchCards(api),
    'payments.removeCard': ({ cardId }, visit) => removeCard(journal, visit, cardId),

    'payments.offered': () => ok({ fines: isOffered('fines'), fees: isOffered('fees') }),
    'payments.fineKinds': (_input, { api }) => ifOffered('fines', (paths) => fetchFineKinds(api, paths)),
    'payments.findFine': (report, visit) =>
      ifOffered('fines', async (paths) =>
        mapResult(await lookUpFine(payerOf(visit), paths, report), ({ record, earlier }) => ({ ...record, earlier })),
      ),
    'payments.feeKinds': (_input, { api }) => ifOffered('fees', (paths) => fetchFeeKinds(api, paths)),
    'payments.feesPaid': ({ kindId }, { api }) => ifOffered('fees', (paths) => fetchFeesPaid(api, paths, kindId)),

    'payments.review': (whatToPay, visit) => checkoutOf(visit).review(whatToPay),
    'payments.pay': ({ reviewId, way, acceptRepeat }, visit) => checkoutOf(visit).pay(reviewId, way, acceptRepeat),
    'payments.stop': ({ cause }, visit, side) => {
      checkoutOf(visit).stop(cause, side)
      return done
    },
    'payments.recheck': async (_input, visit) => {
      const { attempt } = checkoutOf(visit)
      await attempt?.recheck()
      return attempt ? ok(attempt.payment) : fail('not-found')
    },
    'payments.unlock': ({ password }, visit) => checkoutOf(visit).unlock(password),

    'payments.placeGateway': ({ placement }, visit, side) => {
      checkoutOf(visit).pageOn(side)?.place(placement)
      return done
    },
    'payments.focusGateway': (_input, visit, side) => {
      checkoutOf(visit).pageOn(side)?.focus()
      return done
    },
    'payments.typeInGateway': ({ key }, visit, side) => {
      checkoutOf(visit).pageOn(side)?.type(key)
      return done
    },

    'payments.proof': ({ wording }, visit) => {
      const { attempt } = checkoutOf(visit)
      const status = attempt?.outcome?.kind
      if (!attempt || (status !== 'paid' && status !== 'accepted')) return fail('not-found')
      const { id, startedAtMs, way, lines, totalBani } = attempt.payment
      const method = way === 'savedCard' ? wording.savedCard : wording.card
      const reference = referenceOf(id)
      audit.record('payment.proof-made', { reference })
      return holdProof(visit, wording, { terminalName, reference, date: startedAtMs, method, status, lines, totalBani })
    },
    'payments.pastProof': async ({ key, wording }, visit) => {
      const row = await findPastPayment(visit, key)
      if (!row.ok) return row
      if (row.value.isSumUnknown) return fail('not-found')
      // Nothing links a row of the history to a payment made here, so this proof has no reference of ours.
      return holdProof(visit, wording, { ...row.value, terminalName, officeNumber: row.value.exportId, status: 'paid' })
    },
    'payments.dueSlip': async ({ wording }, visit) => {
      const due = await readDue(visit)
      return due.ok ? holdDueSlip(visit, wording, { ...due.value, terminalName, date: client.clock.nowMs() }) : due
    },
    'payments.export': async ({ key, name }, visit) => {
      const row = await findPastPayment(visit, key)
      if (!row.ok) return row
      if (!row.value.canExport) return fail('not-found')
      const bytes = await fetchDocument(visit.api, exportPathOf(row.value))
      return bytes.ok ? holdDocument(visit, { name, bytes: bytes.value }) : bytes
    },
  }
}
