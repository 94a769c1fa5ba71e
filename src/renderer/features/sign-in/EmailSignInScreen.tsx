import { SignIn } from './SignInScreen'

export default function EmailSignInScreen() {
  return <SignIn by="email" />
}
