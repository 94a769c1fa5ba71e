import { t } from 'i18next'
import { useEffect, useState } from 'react'
import type { Payment } from '../../../shared/payments/payment'
import { bridge, call } from '../../platform/bridge'
import { refresh } from '../../platform/reads'
import { showAlert } from '../../platform/alert-queue'
import { toast } from '../../platform/toast-list'

const CHANGED_BY_PAYING = ['payments.due', 'payments.history', 'payments.cards', 'payments.feesPaid'] as const

let showOnScreen: ((payment: Payment) => void) | undefined

// For as long as the visit's document lives: someone who leaves the screen mid-payment is still told how it ended.
bridge.on('payments.changed', (payment) => {
  showOnScreen?.(payment)
  if (payment.stage.kind !== 'ended') return
  for (const name of CHANGED_BY_PAYING) void refresh(name)
  if (showOnScreen) return

  const { kind } = payment.stage.outcome
  const message = t(`payments.result.${kind}.text`)
  if (kind === 'cancelled') toast(message, 'info')
  else void showAlert({ title: t(`payments.result.${kind}.title`), message })
})

/** The payment under way, as main reports it. Leaving the screen stops it. */
export function usePayment() {
  const [payment, setPayment] = useState<Payment>()
  useEffect(() => {
    showOnScreen = setPayment
    return () => {
      showOnScreen = undefined
      void call('payments.stop', { cause: 'cancelled' })
    }
  }, [])

  return {
    payment,
    /** An event that has overtaken the answer is the newer of the two. */
    follow: (started: Payment) => setPayment((shown) => (shown?.id === started.id ? shown : started)),
    dismiss: () => setPayment(undefined),
  }
}
