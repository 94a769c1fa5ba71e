import { Button } from '@fluentui/react-components'
import { useEffect, type ReactNode } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { CitizenAnswer, FactName, Question } from '../../../shared/contract/citizen-side'
import { usePlatform } from '../../platform/provider'
import { Form } from '../../ui/fields/Form'
import { Card, Facts } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { StepButtons } from '../../ui/StepButtons'
import { TaxId } from '../../widgets/TaxId'
import { ConsentFields, FIRST_FIELD_OF, SecretFields } from './asked-fields'

const FACT_ORDER: FactName[] = [
  'name',
  'companyName',
  'tradeRegister',
  'taxId',
  'idCard',
  'email',
  'phone',
  'request',
  'message',
  'files',
]

const BLANK: CitizenAnswer = {
  currentPassword: '',
  password: '',
  confirmation: '',
  code: '',
  pin: '',
  declarations: { truthful: false, electronicActs: false, privacy: false },
  termsAccepted: false,
  acceptRepeat: false,
}

interface Props {
  id: string
  question: Question
  /** The details of a filing or a payment. */
  children: ReactNode
}

/** Shows what main is about to send, and takes the citizen's part of it or their refusal. */
export function QuestionScreen({ id, question, children }: Props) {
  const { t } = useTranslation()
  const { call } = usePlatform()
  const { purpose, secrets = [], consent, facts = {}, details, isResend } = question
  const form = useForm({ defaultValues: BLANK })
  const reply = (answer: CitizenAnswer | null) => call('citizenSide.answer', { questionId: id, answer })

  const rows = FACT_ORDER.flatMap((name) => {
    const value = facts[name]
    if (!value) return []
    return { label: t(`counter.citizen.facts.${name}`), value: name === 'taxId' ? <TaxId value={value} /> : value }
  })

  // The keyboard opens by itself, unless it would cover something that has to be read first.
  const firstSecret = details || rows.length > 1 ? undefined : secrets[0]
  useEffect(() => {
    if (firstSecret) form.setFocus(FIRST_FIELD_OF[firstSecret])
  }, [firstSecret, form])

  const lead = t(secrets.length > 0 ? 'counter.citizen.private' : 'counter.citizen.readFirst')
  return (
    <Page title={t(`counter.citizen.${purpose}.title`)} lead={lead} narrow>
      {isResend && <Notice tone="warning">{t('counter.citizen.resend')}</Notice>}
      {rows.length > 1 ? (
        <Card>
          <Facts facts={rows} />
        </Card>
      ) : (
        rows.length > 0 && <Facts facts={rows} />
      )}
      {children}
      <Form short form={form} onSubmit={reply}>
        {secrets.map((secret) => (
          <SecretFields key={secret} secret={secret} isBesideAnother={secrets.length > 1} />
        ))}
        {consent && <ConsentFields consent={consent} />}
        <StepButtons label={t(`counter.citizen.${purpose}.submit`)}>
          <Button onClick={() => void reply(null)}>{t('common.cancel')}</Button>
        </StepButtons>
      </Form>
    </Page>
  )
}
