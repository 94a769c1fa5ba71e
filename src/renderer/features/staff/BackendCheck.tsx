import { Button } from '@fluentui/react-components'
import { useState } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { BackendReport } from '../../../shared/contract/staff'
import { usePlatform } from '../../platform/provider'
import { Form } from '../../ui/fields/Form'
import { PasswordField } from '../../ui/fields/PasswordField'
import { TextField } from '../../ui/fields/TextField'
import { Card, Columns, Muted } from '../../ui/layout'
import { Report } from './Report'

const BLANK = { identifier: '', password: '' }

export function BackendCheck() {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const form = useForm({ defaultValues: BLANK })
  const [report, setReport] = useState<BackendReport>()

  async function check(account: typeof BLANK) {
    setReport(undefined)
    const result = await act('staff.checkBackend', account)
    if (result.ok) setReport(result.value)
  }

  return (
    <>
      <Card>
        <h2>{t('staff.backend.title')}</h2>
        <Muted>{t('staff.backend.lead')}</Muted>
        <Form short form={form} onSubmit={check}>
          <Columns>
            <TextField
              name="identifier"
              label={t('staff.backend.identifier')}
              inputMode="email"
              autoCapitalize="none"
            />
            <PasswordField name="password" label={t('staff.backend.password')} />
          </Columns>
          <Button type="submit" appearance="primary">
            {t('staff.backend.run')}
          </Button>
        </Form>
      </Card>
      {report && <Report report={report} />}
    </>
  )
}
