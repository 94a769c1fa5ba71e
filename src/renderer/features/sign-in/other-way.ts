import { useLocation, useNavigate } from 'react-router-dom'
import type { SignInBy } from '../../../shared/contract/session'
import { otherWay } from '../../../shared/sign-in-ways'
import { paths } from '../../platform/paths'
import { usePlatform } from '../../platform/provider'

const OWN_PAGES = { taxId: paths.taxIdSignIn, email: paths.emailSignIn }
const LED_HERE = 'way-unavailable'

/** The page of the other way to sign in. `lead` goes there because the backend cannot serve this one. */
export function useOtherWay(by: SignInBy) {
  const { terminal } = usePlatform()
  const navigate = useNavigate()
  const other = otherWay(by)
  const path = other === terminal.firstSignIn ? paths.signIn : OWN_PAGES[other]
  return { path, lead: () => void navigate(path, { state: LED_HERE }), wasLedHere: useLocation().state === LED_HERE }
}
