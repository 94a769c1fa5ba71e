import { t } from 'i18next'
import { useEffect, useState } from 'react'
import { create } from 'zustand'
import type { Payment } from '../../../shared/payments/payment'
import { usePlatform } from '../../platform/provider'
import { showAlert } from '../../platform/alert-queue'
import { toast } from '../../platform/toast-list'

const useIsPaymentScreenOpen = create(() => false)

/** Someone who leaves the payments screen mid-payment is still told how it ended. */
export function usePaymentAlerts() {
  const { on } = usePlatform()
  useEffect(
    () =>
      on('payments.changed', ({ stage, way }) => {
        // A payment on the phone has the whole screen until it has ended.
        if (stage.kind !== 'ended' || way === 'phone' || useIsPaymentScreenOpen.getState()) return
        const { kind } = stage.outcome
        const message = t(`payments.result.${kind}.text`)
        if (kind === 'cancelled') toast(message, 'info')
        else void showAlert({ title: t(`payments.result.${kind}.title`), message })
      }),
    [on],
  )
}

/** The payment under way, as main reports it. Leaving the screen stops it. */
export function usePayment() {
  const { call, on, stores } = usePlatform()
  // After the password, the screen opens on the result of the payment that had locked the account.
  const [payment, setPayment] = useState(stores.phonePayment.getState() ?? undefined)
  useEffect(() => on('payments.changed', setPayment), [on])
  useEffect(() => {
    useIsPaymentScreenOpen.setState(true)
    return () => {
      useIsPaymentScreenOpen.setState(false)
      if (stores.phonePayment.getState()?.isAccountLocked) return
      stores.phonePayment.setState(null, true)
      void call('payments.stop', { cause: 'cancelled' })
    }
  }, [call, stores])

  return {
    payment,
    /** If an event about this payment came before the answer to `payments.pay`, the event is the newer of the two. */
    follow: (started: Payment) => setPayment((shown) => (shown?.id === started.id ? shown : started)),
    dismiss: () => setPayment(undefined),
  }
}
