import { useEffect, useState } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { useSearchParams } from 'react-router-dom'
import type { Asset } from '../../../shared/contract/certificate'
import type { Filed } from '../../../shared/contract/requests'
import { CERTIFICATE_FORM_ID } from '../../../shared/forms/catalogue'
import { useChosenAsset } from '../../platform/chosen-asset'
import { usePlatform } from '../../platform/provider'
import { dropDraft, getDraft, keepDraft } from '../../platform/drafts'
import { noteUnsentDraft } from '../../platform/unsent-work'
import { Form } from '../../ui/fields/Form'
import { Card } from '../../ui/layout'
import { LostAnswerNotice, type Found } from '../../widgets/requests/LostAnswerNotice'
import { alertUnlessLost, noteChangedDraft, noteLostAnswer } from '../../widgets/requests/lost-answer'
import { StepButtons } from '../../ui/StepButtons'
import { AssetChooser } from './AssetChooser'
import { Details, PURPOSES } from './Details'
import { BLANK_ANSWERS, STEPS, type Answers, type Step } from './draft'
import { Review } from './Review'

const PLACE = 'certificate'

const onStep = (step: Step) => keepDraft('certificateStep', step)

function dropApplication() {
  dropDraft('certificate')
  dropDraft('certificateStep')
  noteUnsentDraft(PLACE, false)
}

interface Props {
  assets: Asset[]
  step: Step
  onFiled: (filed: Filed, about: Asset[]) => void
  onFound: (found: Found) => void
}

/**
 * The draft, without any asset that has since left the tax roll. A single asset, the one that the form was opened for,
 * and a purpose that an errand gave start out chosen.
 */
function startingAnswers(assets: Asset[], purposeInLink: string | null, chosen: Asset | undefined): Answers {
  const answers = getDraft('certificate') ?? BLANK_ANSWERS
  const numbers = assets.map(({ number }) => number)
  const wanted = chosen ? [chosen.number] : answers.assetNumbers
  const assetNumbers = numbers.length === 1 ? numbers : wanted.filter((kept) => numbers.includes(kept))
  const purpose = PURPOSES.find((known) => known === purposeInLink) ?? answers.purpose
  return { ...answers, assetNumbers, purpose }
}

export function Application({ assets, step, onFiled, onFound }: Props) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const [link] = useSearchParams()
  const chosen = useChosenAsset(CERTIFICATE_FORM_ID)
  const form = useForm<Answers>({ defaultValues: startingAnswers(assets, link.get('purpose'), chosen) })
  // A step that was opened from the review leads back to it, whichever button is pressed.
  const [isChange, setChange] = useState(false)
  const neighbour = (by: number) => (isChange && step !== 'review' ? 'review' : STEPS[STEPS.indexOf(step) + by])
  const [previous, next] = [neighbour(-1), neighbour(1)]

  useEffect(() => {
    if (!chosen) return
    keepDraft('certificate', structuredClone(form.getValues()))
    dropDraft('chosenAsset')
    onStep('assets')
  }, [chosen, form])

  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback({ values }) {
          keepDraft('certificate', structuredClone(values))
          noteUnsentDraft(PLACE, `${values.specifications}${values.remarks}`.trim() !== '')
        },
      }),
    [form],
  )

  async function file({ purpose, ...answers }: Answers) {
    if (answers.assetNumbers.length === 0) return onStep('assets')
    if (!purpose || !answers.homeAddressId) return onStep('details')
    const application = { ...answers, purpose }
    const filed = noteLostAnswer(PLACE, await act('certificate.request', application, alertUnlessLost))
    if (!filed.ok) return
    onFiled(
      filed.value,
      assets.filter(({ number }) => answers.assetNumbers.includes(number)),
    )
    dropApplication()
  }

  function showFound(found: Found) {
    onFound(found)
    if (found.isSame) dropApplication()
  }

  function goBack(to: Step, toChange = false) {
    noteChangedDraft(PLACE)
    setChange(toChange)
    form.clearErrors()
    onStep(to)
  }

  return (
    <Card>
      <h2>{t(`certificate.steps.${step}`)}</h2>
      {step === 'review' && <LostAnswerNotice place={PLACE} of="request" onFound={showFound} />}
      <Form key={step} form={form} onSubmit={next ? () => onStep(next) : file}>
        {step === 'assets' && <AssetChooser assets={assets} />}
        {step === 'details' && <Details />}
        {step === 'review' && <Review answers={form.getValues()} assets={assets} onChange={(to) => goBack(to, true)} />}
        <StepButtons label={next ? undefined : t('certificate.send')} onBack={previous && (() => goBack(previous))} />
      </Form>
    </Card>
  )
}
