import { t } from 'i18next'
import { useEffect, useState } from 'react'
import { create } from 'zustand'
import { displayDateTime } from '../../../shared/dates'
import { formatLei } from '../../../shared/money'
import type { Payment } from '../../../shared/payments/payment'
import { usePlatform } from '../../platform/provider'
import { showAlert } from '../../platform/alert-queue'
import { toast } from '../../platform/toast-list'

/** The id of the payment that the payments screen shows. */
const useShownId = create<string | undefined>(() => undefined)

/** Someone who has left a payment's screen is still told how it ended, and of any correction. */
export function usePaymentAlerts() {
  const { on, stores } = usePlatform()
  useEffect(
    () =>
      on('payments.changed', ({ id, stage, totalBani, startedAtMs }) => {
        const isOnShow = [useShownId.getState(), stores.lockingPayment.getState()?.id].includes(id)
        if (stage.kind !== 'ended' || isOnShow) return
        const { kind } = stage.outcome
        const message = t(`payments.result.${kind}.text`)
        if (kind === 'cancelled') toast(message, 'info')
        else
          void showAlert({
            title: t(`payments.result.${kind}.title`),
            message: `${t('payments.result.aboutSum', { sum: formatLei(totalBani), when: displayDateTime(startedAtMs) })} ${message}`,
          })
      }),
    [on, stores],
  )
}

/** The payment under way, as main reports it. Leaving the screen stops it. */
export function usePayment() {
  const { call, on, stores } = usePlatform()
  // After the password, the screen opens on the payment that had locked the account.
  const [payment, setPayment] = useState(stores.lockingPayment.getState() ?? undefined)
  useEffect(
    () =>
      on('payments.changed', (changed) => {
        if (changed.stage.kind !== 'ended') useShownId.setState(changed.id, true)
        setPayment((shown) => (changed.stage.kind !== 'ended' || shown?.id === changed.id ? changed : shown))
      }),
    [on],
  )
  useEffect(() => {
    const isLocked = () => stores.lockingPayment.getState()?.isAccountLocked
    // It is shown once. The screen that replaces this one is drawn before this one is cleaned up.
    if (!isLocked()) {
      useShownId.setState(stores.lockingPayment.getState()?.id, true)
      stores.lockingPayment.setState(null, true)
    }
    return () => {
      useShownId.setState(undefined, true)
      if (!isLocked()) void call('payments.stop', { cause: 'cancelled' })
    }
  }, [call, stores])

  return {
    payment,
    /** If an event about this payment came before the answer to `payments.pay`, the event is the newer of the two. */
    follow: (started: Payment) => setPayment((shown) => (shown?.id === started.id ? shown : started)),
    dismiss: () => {
      useShownId.setState(undefined, true)
      setPayment(undefined)
      if (stores.counter.getState().display !== 'off') void call('counter.moveOn', {})
    },
  }
}
