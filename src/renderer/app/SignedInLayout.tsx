import { lazy } from 'react'
import { News } from '../features/home/News'
import { usePaymentAlerts } from '../features/payments/use-payment'
import { useLockingPayment } from '../platform/session'
import { CitizenLayout } from '../shell/CitizenLayout'
import { LockedLayout } from '../shell/LockedLayout'

const PaymentStep = lazy(() => import('../features/payments/PaymentStep'))

/** The shell, with the parts of features that belong to every signed-in screen. */
export default function SignedInLayout() {
  usePaymentAlerts()
  const lockingPayment = useLockingPayment()
  if (lockingPayment) {
    return (
      <LockedLayout>
        <PaymentStep payment={lockingPayment} />
      </LockedLayout>
    )
  }
  return <CitizenLayout news={<News />} />
}
