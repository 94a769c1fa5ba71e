import { useTranslation } from 'react-i18next'
import { parseEmail } from '../../../shared/values'
import { EmailField } from '../../widgets/fields/typed-fields'
import { SignIn } from './SignInScreen'

export default function EmailSignInScreen() {
  const { t } = useTranslation()
  return (
    <SignIn by="email" parse={parseEmail}>
      <EmailField name="email" label={t('signIn.email')} />
    </SignIn>
  )
}
