import { News } from '../features/home/News'
import { usePaymentAlerts } from '../features/payments/use-payment'
import { CitizenLayout } from '../shell/CitizenLayout'

/** The shell, with the parts of features that belong to every signed-in screen. */
export default function SignedInLayout() {
  usePaymentAlerts()
  return <CitizenLayout news={<News />} />
}
