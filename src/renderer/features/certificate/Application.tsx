import { useEffect } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { useSearchParams } from 'react-router-dom'
import type { Asset } from '../../../shared/contract/certificate'
import type { Filed } from '../../../shared/contract/requests'
import { usePlatform } from '../../platform/provider'
import { dropDraft, getDraft, keepDraft } from '../../platform/drafts'
import { Form } from '../../ui/fields/Form'
import { Card } from '../../ui/layout'
import { LostAnswerNotice } from '../../widgets/requests/LostAnswerNotice'
import { alertUnlessLost, sendOnce, useLostAnswer } from '../../widgets/requests/send-once'
import { StepButtons } from '../../ui/StepButtons'
import { AssetChooser } from './AssetChooser'
import { Details, PURPOSES } from './Details'
import { BLANK_ANSWERS, type Answers } from './draft'
import { Review } from './Review'

const PLACE = 'certificate'

export const STEPS = ['assets', 'details', 'review'] as const
export type Step = (typeof STEPS)[number]

interface Props {
  assets: Asset[]
  step: Step
  onStep: (step: Step) => void
  onFiled: (filed: Filed) => void
}

/** The draft, less any asset that has left the roll since. A sole asset needs no choosing, nor an errand's purpose. */
function startingAnswers(assets: Asset[], purposeInLink: string | null): Answers {
  const answers = getDraft('certificate') ?? BLANK_ANSWERS
  const numbers = assets.map(({ number }) => number)
  const assetNumbers = numbers.length === 1 ? numbers : answers.assetNumbers.filter((kept) => numbers.includes(kept))
  const purpose = PURPOSES.find((known) => known === purposeInLink) ?? answers.purpose
  return { ...answers, assetNumbers, purpose }
}

export function Application({ assets, step, onStep, onFiled }: Props) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const [link] = useSearchParams()
  const form = useForm<Answers>({ defaultValues: startingAnswers(assets, link.get('purpose')) })
  const lost = useLostAnswer(PLACE)
  const [previous, next] = [STEPS[STEPS.indexOf(step) - 1], STEPS[STEPS.indexOf(step) + 1]]

  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ values }) => keepDraft('certificate', structuredClone(values)),
      }),
    [form],
  )

  async function file({ purpose, ...answers }: Answers) {
    if (!purpose) return onStep('details')
    const application = { ...answers, purpose }
    const filed = await sendOnce(PLACE, (resend) =>
      act('certificate.request', { ...application, resend }, alertUnlessLost),
    )
    if (!filed.ok) return
    dropDraft('certificate')
    onFiled(filed.value)
  }

  function goBack(to: Step) {
    form.clearErrors()
    onStep(to)
  }

  return (
    <Card>
      <h2>{t(`certificate.steps.${step}`)}</h2>
      {lost && <LostAnswerNotice lost={lost} of="request" />}
      <Form key={step} form={form} onSubmit={next ? () => onStep(next) : file}>
        {step === 'assets' && <AssetChooser assets={assets} />}
        {step === 'details' && <Details />}
        {step === 'review' && <Review answers={form.getValues()} assets={assets} onChange={goBack} />}
        <StepButtons label={next ? undefined : t('certificate.send')} onBack={previous && (() => goBack(previous))} />
      </Form>
    </Card>
  )
}
