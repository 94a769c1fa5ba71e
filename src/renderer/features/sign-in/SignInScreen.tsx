import { Button } from '@fluentui/react-components'
import { useEffect } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { parseSignInId } from '../../../shared/values'
import { cleaned } from '../../../shared/values/cleaned'
import { setCitizen } from '../../app/session'
import { terminal } from '../../app/start'
import { act } from '../../ui/feedback/act'
import { CheckboxField } from '../../ui/fields/CheckboxField'
import { Form } from '../../ui/fields/Form'
import { PasswordField } from '../../ui/fields/PasswordField'
import { SignInIdField } from '../../ui/fields/SignInIdField'
import { Card } from '../../ui/layout'
import { Page } from '../../ui/Page'
import { useSignInDraft } from '../../ui/sign-in-draft'
import { LastVisitNotice } from './LastVisitNotice'

const BLANK = { identifier: '', password: '', remember: false }

export function SignInScreen() {
  const { t } = useTranslation()
  const form = useForm({ defaultValues: BLANK })
  const draft = useSignInDraft((state) => state.draft)
  useEffect(() => {
    if (draft) form.reset({ ...form.getValues(), identifier: draft.identifier, password: draft.password })
  }, [draft, form])

  async function signIn(values: typeof BLANK) {
    const identifier = cleaned(parseSignInId(values.identifier)) ?? ''
    const result = await act('session.signIn', { ...values, by: 'taxId', identifier })
    if (result.ok && result.value.kind === 'signed-in') setCitizen(result.value.citizen)
  }

  return (
    <Page narrow title={t('signIn.title')} lead={t('signIn.lead')}>
      <Card>
        <Form short form={form} onSubmit={signIn}>
          <SignInIdField name="identifier" label={t('signIn.taxId')} />
          <PasswordField name="password" label={t('signIn.password')} />
          {terminal.mode === 'counter' && <CheckboxField name="remember" label={t('signIn.remember')} />}
          <Button type="submit" appearance="primary">
            {t('signIn.submit')}
          </Button>
        </Form>
      </Card>
      <LastVisitNotice />
    </Page>
  )
}
