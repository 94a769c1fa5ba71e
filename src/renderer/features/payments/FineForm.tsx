import { useState } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { FineRecord, FineReport, WhatToPay } from '../../../shared/contract/payments'
import { displayDate } from '../../../shared/dates'
import { formatLei } from '../../../shared/money'
import type { EarlierPayment } from '../../../shared/payments/bills'
import { parseReportNumber, parseReportSeries } from '../../../shared/payments/fine-report'
import { parseAmount } from '../../../shared/values'
import { doubtPastDate } from '../../../shared/values/doubts'
import { useRead } from '../../platform/reads'
import { usePlatform } from '../../platform/provider'
import { confirmDiscard, useWorkOnScreen } from '../../platform/unsent-work'
import { SelectField } from '../../ui/fields/choice-fields'
import { Form } from '../../ui/fields/Form'
import { TextField } from '../../ui/fields/TextField'
import { AmountField, DateField } from '../../widgets/fields/typed-fields'
import { Card, Columns, Muted } from '../../ui/layout'
import { Loaded } from '../../widgets/Loaded'
import { Notice } from '../../ui/Notice'
import { StepButtons } from '../../ui/StepButtons'
import { EarlierNote } from './Lines'
import { amountOf, amountText } from './typed-amount'

type Fine = Extract<WhatToPay, { kind: 'fine' }>
type OnReview = (whatToPay: WhatToPay) => Promise<void>

/** `status` is unknown when the form is taken up again from a review, so the office's record is then read again. */
type Found = FineReport &
  Omit<FineRecord, 'status'> &
  Partial<Pick<FineRecord, 'status'> & { earlier: EarlierPayment | null }>

function Search({ from, onFound }: { from: FineReport | undefined; onFound: (found: Found) => void }) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const form = useForm({ defaultValues: { series: from?.series ?? '', number: from?.number ?? '' } })
  useWorkOnScreen(form.formState.isDirty)

  async function search(report: FineReport) {
    const record = await act('payments.findFine', report)
    if (record.ok) onFound({ ...report, ...record.value, date: displayDate(record.value.date) })
  }

  return (
    <Form form={form} onSubmit={search} short>
      <h2>{t('payments.fine.title')}</h2>
      <Muted>{t('payments.fine.lead')}</Muted>
      <Columns>
        <TextField
          name="series"
          label={t('payments.fine.series')}
          parse={parseReportSeries}
          autoCapitalize="characters"
        />
        <TextField name="number" label={t('payments.fine.number')} parse={parseReportNumber} inputMode="numeric" />
      </Columns>
      <StepButtons label={t('payments.fine.search')} />
    </Form>
  )
}

function Details({ found, onReview, onBack }: { found: Found; onReview: OnReview; onBack: () => void }) {
  const { t } = useTranslation()
  const { series, number, kindId, issuer, date } = found
  const reread = useRead('payments.findFine', { series, number }, { enabled: !found.status, gcTime: 0 }).data
  const { status, earlier, amountBani } = reread ?? found
  const onRecordBani = status && amountBani
  const doubtAmount = (typed: string) =>
    onRecordBani && parseAmount(typed).ok && amountOf(typed) !== onRecordBani ? 'otherThanFine' : undefined
  const form = useForm({ defaultValues: { kindId, issuer, date, amount: amountText(found.amountBani) } })
  const { isDirty } = form.formState
  useWorkOnScreen(isDirty)

  async function goBack() {
    if (!isDirty || (await confirmDiscard())) onBack()
  }

  return (
    <Form
      form={form}
      onSubmit={({ amount, ...fine }) =>
        onReview({ kind: 'fine', series, number, ...fine, amountBani: amountOf(amount) })
      }
    >
      <h2 tabIndex={-1} ref={focusOnce}>
        {t('payments.fine.report', { series: series.toUpperCase(), number })}
      </h2>
      {earlier && status !== 'paid' ? (
        <Notice tone="warning" title={t('payments.repeat.title')}>
          <EarlierNote earlier={earlier} /> {t('payments.repeat.text')}
        </Notice>
      ) : (
        status && <Notice tone={status === 'paid' ? 'warning' : 'info'}>{t(`payments.fine.${status}`)}</Notice>
      )}
      <Loaded read={useRead('payments.fineKinds', {})}>
        {(kinds) => (
          <>
            <Columns>
              <SelectField
                name="kindId"
                label={t('payments.fine.kind')}
                options={kinds.map(({ id, name }) => ({ value: id, label: name }))}
              />
              <TextField name="issuer" label={t('payments.fine.issuer')} />
            </Columns>
            <Columns>
              <DateField name="date" label={t('payments.fine.date')} doubt={doubtPastDate} />
              <AmountField
                name="amount"
                label={t('payments.amount')}
                hint={
                  onRecordBani
                    ? t('payments.fine.onRecord', { sum: formatLei(onRecordBani) })
                    : t('payments.fine.amountHint')
                }
                doubt={doubtAmount}
              />
            </Columns>
            <Muted>{t('payments.fine.half')}</Muted>
            <StepButtons label={t('payments.toReview')} onBack={() => void goBack()} />
          </>
        )}
      </Loaded>
    </Form>
  )
}

/** The search button has just been removed, so the focus needs a new place. */
const focusOnce = (heading: HTMLElement | null) => heading?.focus()

export function FineForm({ last, onReview }: { last: Fine | undefined; onReview: OnReview }) {
  const [found, setFound] = useState<Found | undefined>(last)
  const [isSearching, setIsSearching] = useState(!last)

  function showDetails(report: Found) {
    setFound(report)
    setIsSearching(false)
  }

  return (
    <Card>
      {found && !isSearching ? (
        <Details found={found} onReview={onReview} onBack={() => setIsSearching(true)} />
      ) : (
        <Search from={found} onFound={showDetails} />
      )}
    </Card>
  )
}
