import { useEffect, useState } from 'react'
import { useForm, useWatch } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { payerName } from '../../../shared/account-name'
import type { Way } from '../../../shared/contract/payments'
import { formatLei } from '../../../shared/money'
import type { Payment, Review } from '../../../shared/payments/payment'
import type { Failure } from '../../../shared/result'
import { useHasCitizenDisplay } from '../../platform/counter'
import { useRead } from '../../platform/reads'
import { useCitizen } from '../../platform/session'
import { usePlatform } from '../../platform/provider'
import { showAlert } from '../../platform/alert-queue'
import { describeFailure } from '../../platform/failure-text'
import { CheckboxField } from '../../ui/fields/CheckboxField'
import { RadioField } from '../../ui/fields/choice-fields'
import { Form } from '../../ui/fields/Form'
import { Consent } from '../../ui/fields/left-to-citizen'
import { PasswordField } from '../../ui/fields/PasswordField'
import { Card, Muted, Stack } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { StepButtons } from '../../ui/StepButtons'
import { NoSlipNotice } from '../../widgets/documents/NoSlipNotice'
import { Lines } from './Lines'
import styles from './payments.module.css'
import { cardName } from './SavedCards'
import { useExplainUnpayable } from './unpayable'
import { useWayByEar } from './use-way-by-ear'

const SAVED = 'saved:'
const DEFAULTS = { way: '', saveCard: false, password: '', acceptRepeat: false }
type Values = typeof DEFAULTS

function wayOf({ way, saveCard, password }: Values): Way {
  if (way === 'card' || way === 'phone') return { kind: way, saveCard }
  return { kind: 'savedCard', cardId: way.slice(SAVED.length), password }
}

interface Props {
  first: Review
  onStarted: (payment: Payment) => void
  onBack: () => void
}

export function ReviewStep({ first, onStarted, onBack }: Props) {
  const { t } = useTranslation()
  const { act, terminal } = usePlatform()
  const hasCitizenDisplay = useHasCitizenDisplay()
  const explainUnpayable = useExplainUnpayable()
  const citizen = useCitizen()
  const cards = useRead('payments.cards', {})
  const [firstCard] = cards.data ?? []
  const firstSavedWay = firstCard && SAVED + firstCard.id
  const form = useForm({ defaultValues: { ...DEFAULTS, way: terminal.hasGateway ? 'card' : (firstSavedWay ?? '') } })
  const chosenWay = useWatch({ control: form.control, name: 'way' })
  const isSavedCard = chosenWay.startsWith(SAVED)
  const isCardGone = isSavedCard && !cards.data?.some(({ id }) => SAVED + id === chosenWay)
  useEffect(() => {
    if (isCardGone) form.setValue('way', '')
  }, [isCardGone, form])
  const [{ review, former }, setShown] = useState<{ review: Review; former?: Review }>({ review: first })
  const { asksFirst } = review
  // A warning that has come up meanwhile says all there is to say.
  const hasChanged = former && (former.totalBani !== review.totalBani || !asksFirst)
  const sum = formatLei(review.totalBani)
  const byEar = useWayByEar(cards.isPending ? undefined : (firstSavedWay ?? 'phone'), (way) => {
    if (form.getValues('way') === 'card') form.setValue('way', way)
  })

  // A payment that may have charged comes back as started, so any failure means that nothing was charged.
  function explain(failure: Failure) {
    if (failure.kind !== 'wrong-password') {
      return void showAlert({ message: `${describeFailure(failure)} ${t('payments.notCharged')}` })
    }
    form.setValue('password', '')
    form.setError('password', { message: describeFailure(failure) }, { shouldFocus: true })
  }

  async function pay(values: Values) {
    if (values.way === 'card' && !(await byEar.mayOpenBank())) return
    const input = { reviewId: review.id, way: wayOf(values), acceptRepeat: values.acceptRepeat }
    const result = await act('payments.pay', input, explain)
    if (!result.ok) return
    const answer = result.value
    switch (answer.kind) {
      case 'started':
        return onStarted(answer.payment)
      case 'changed':
        form.setValue('acceptRepeat', false)
        return setShown({ review: answer.review, former: review })
      case 'nothing-due':
      case 'out-of-order':
        explainUnpayable(answer)
        return onBack()
      default:
        return void showAlert({ message: `${t(`payments.refusals.${answer.kind}`)} ${t('payments.notCharged')}` })
    }
  }

  // With one screen, a card would be typed in front of the clerk.
  const offersPhoneFirst = terminal.mode === 'counter' && !hasCitizenDisplay
  const newWays = offersPhoneFirst ? (['phone', 'card'] as const) : (['card', 'phone'] as const)
  const newWaysHint = byEar.hint ?? (offersPhoneFirst ? t('payments.review.phoneFirst') : undefined)
  const ways = [
    ...(terminal.hasGateway ? newWays : []).map((value) => ({ value, label: t(`payments.review.${value}`) })),
    ...(cards.data ?? []).map((card) => ({
      value: SAVED + card.id,
      label: t('payments.review.savedCard', { card: cardName(card) }),
    })),
  ]
  return (
    <Page title={t('payments.review.title')} step={review.id}>
      {hasChanged && (
        <Notice tone="error" title={t('payments.review.changed')}>
          {former.totalBani !== review.totalBani &&
            `${t('payments.review.newTotal', { former: formatLei(former.totalBani), sum })} `}
          {t('payments.review.checkAgain')}
        </Notice>
      )}
      {asksFirst && (
        <Notice tone="warning" title={t(`payments.${asksFirst}.title`)}>
          {t(`payments.${asksFirst}.text`)}
        </Notice>
      )}
      <NoSlipNotice before="payment" />
      <Form form={form} onSubmit={pay} short>
        <div className={styles.halves}>
          <Card>
            <h2>{t('payments.review.payer', { name: payerName(citizen) })}</h2>
            <Lines {...review} />
          </Card>
          <Stack>
            <RadioField
              name="way"
              label={t('payments.review.way')}
              hint={terminal.hasGateway ? newWaysHint : undefined}
              options={ways}
            />
            {cards.isLoadingError && <Muted>{t('payments.review.cardsUnread')}</Muted>}
            {isSavedCard ? (
              <PasswordField
                name="password"
                label={t('payments.review.password')}
                hint={t('payments.review.passwordHint')}
              />
            ) : (
              <CheckboxField name="saveCard" label={t('payments.review.saveCard')} />
            )}
            {asksFirst && (
              <Consent>
                <CheckboxField
                  name="acceptRepeat"
                  label={t(`payments.${asksFirst}.accept`)}
                  mustTick={t(
                    asksFirst === 'repeat' ? 'payments.refusals.repeat-not-accepted' : 'payments.unchecked.mustTick',
                  )}
                />
              </Consent>
            )}
            <StepButtons label={t('payments.review.pay', { sum })} onBack={onBack} />
          </Stack>
        </div>
      </Form>
    </Page>
  )
}
