import { useForm, useWatch } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { FeeKind, WhatToPay } from '../../../shared/contract/payments'
import { displayDate } from '../../../shared/dates'
import { formatLei } from '../../../shared/money'
import { useRead } from '../../platform/reads'
import { useWorkOnScreen } from '../../platform/unsent-work'
import { SelectField } from '../../ui/fields/choice-fields'
import { Form } from '../../ui/fields/Form'
import { TextField } from '../../ui/fields/TextField'
import { AmountField } from '../../widgets/fields/typed-fields'
import { Card, Facts, Muted } from '../../ui/layout'
import { Loaded } from '../../widgets/Loaded'
import { Notice } from '../../ui/Notice'
import { StepButtons } from '../../ui/StepButtons'
import { amountOf, amountText } from './typed-amount'

interface Props {
  last: Extract<WhatToPay, { kind: 'fee' }> | undefined
  onReview: (whatToPay: WhatToPay) => Promise<void>
}

function LastPaid({ kindId }: { kindId: string }) {
  const { t } = useTranslation()
  const latest = useRead('payments.feesPaid', { kindId }).data?.[0]
  if (!latest?.totalBani) return null
  return (
    <Notice>{t('payments.fee.lastPaid', { when: displayDate(latest.date), sum: formatLei(latest.totalBani) })}</Notice>
  )
}

function Fields({ kinds, last, onReview }: Props & { kinds: FeeKind[] }) {
  const { t } = useTranslation()
  const form = useForm({
    defaultValues: { kindId: last?.kindId ?? '', amount: amountText(last?.amountBani), details: last?.details ?? '' },
  })
  useWorkOnScreen(Boolean(form.formState.dirtyFields.amount ?? form.formState.dirtyFields.details))
  const kindId = useWatch({ control: form.control, name: 'kindId' })
  const fixedBani = kinds.find(({ id }) => id === kindId)?.fixedBani

  return (
    <Form
      form={form}
      onSubmit={({ amount, details }) =>
        onReview({ kind: 'fee', kindId, details, amountBani: fixedBani ?? amountOf(amount) })
      }
    >
      <h2>{t('payments.fee.title')}</h2>
      <Muted>{t('payments.fee.lead')}</Muted>
      <SelectField
        name="kindId"
        label={t('payments.fee.kind')}
        options={kinds.map(({ id, name }) => ({ value: id, label: name }))}
      />
      {kindId && <LastPaid kindId={kindId} />}
      {fixedBani ? (
        <Facts facts={[{ label: t('payments.fee.fixed'), value: formatLei(fixedBani) }]} />
      ) : (
        <AmountField name="amount" label={t('payments.amount')} />
      )}
      <TextField name="details" label={t('payments.fee.details')} hint={t('payments.fee.detailsHint')} optional />
      <StepButtons label={t('payments.toReview')} />
    </Form>
  )
}

export function FeeForm(props: Props) {
  const { t } = useTranslation()
  return (
    <Loaded read={useRead('payments.feeKinds', {})}>
      {(kinds) =>
        kinds.length > 0 ? (
          <Card>
            <Fields kinds={kinds} {...props} />
          </Card>
        ) : (
          <Notice>{t('common.noRecords')}</Notice>
        )
      }
    </Loaded>
  )
}
