import { Button } from '@fluentui/react-components'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { keepDraft } from '../../platform/drafts'
import { paths } from '../../platform/paths'
import { carriedOver, useCarryOver } from '../../platform/carried-over'
import { NoPapersNotice } from '../../widgets/attachments/NoPapersNotice'
import { ChosenPasswordFields } from '../../widgets/fields/ChosenPasswordFields'
import { TermsFields } from '../../widgets/fields/consent-fields'
import { Form } from '../../ui/fields/Form'
import { EmailField, NameField } from '../../widgets/fields/typed-fields'
import { Card } from '../../ui/layout'
import { Page } from '../../ui/Page'
import { VisitorLinks } from '../../widgets/VisitorLinks'
import { NO_PASSWORD, type SignUpAnswers } from './answers'

/** The short sign-up page. It leads into registration; the backend has no username, so that becomes the name. */
export default function SignUpScreen() {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const form = useForm({
    defaultValues: { email: carriedOver().email, surname: '', ...NO_PASSWORD },
    mode: 'onTouched',
  })
  useCarryOver(form)

  function proceed({ surname, password, confirmation, termsAccepted }: SignUpAnswers) {
    keepDraft('signUp', { surname, password, confirmation, termsAccepted })
    return navigate(paths.register)
  }

  return (
    <Page form title={t('registration.signUp.title')} lead={t('registration.signUp.lead')}>
      <NoPapersNotice registering />
      <Card>
        <Form form={form} onSubmit={proceed}>
          <EmailField name="email" label={t('signIn.email')} />
          <NameField
            name="surname"
            label={t('registration.signUp.username')}
            hint={t('registration.signUp.usernameHint')}
          />
          <ChosenPasswordFields label={t('signIn.password')} />
          <TermsFields />
          <Button type="submit" appearance="primary">
            {t('signIn.ways.register')}
          </Button>
        </Form>
      </Card>
      <VisitorLinks signInLabel={t('signIn.existingAccount')} />
    </Page>
  )
}
