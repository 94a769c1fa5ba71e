import { SignIn } from './SignInScreen'

/** For a terminal whose resting screen asks for the email. */
export default function TaxIdSignInScreen() {
  return <SignIn by="taxId" />
}
