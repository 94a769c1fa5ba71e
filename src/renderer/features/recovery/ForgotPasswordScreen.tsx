import { Button } from '@fluentui/react-components'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { paths } from '../../platform/paths'
import { carriedOver, useCarryOver } from '../../platform/carried-over'
import { Form } from '../../ui/fields/Form'
import { EmailField } from '../../widgets/fields/typed-fields'
import { Card } from '../../ui/layout'
import { Page } from '../../ui/Page'
import { VisitorLinks } from '../../widgets/VisitorLinks'

/** Both forgot-password routes: they take the email and lead into the wizard. */
export default function ForgotPasswordScreen() {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const form = useForm({ defaultValues: { email: carriedOver().email } })
  useCarryOver(form)
  return (
    <Page form title={t('recovery.forgot.title')} lead={t('recovery.forgot.lead')}>
      <Card>
        <Form short form={form} onSubmit={() => navigate(paths.recovery)}>
          <EmailField name="email" label={t('signIn.email')} />
          <Button type="submit" appearance="primary">
            {t('signIn.ways.recover')}
          </Button>
        </Form>
      </Card>
      <VisitorLinks signInLabel={t('signIn.existingAccount')} />
    </Page>
  )
}
