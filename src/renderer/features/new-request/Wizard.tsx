import { Button } from '@fluentui/react-components'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { OpenedForm } from '../../../shared/contract/forms'
import { missingPapers } from '../../../shared/forms/payload'
import { getDraft } from '../../platform/drafts'
import { usePlatform } from '../../platform/provider'
import { paths } from '../../platform/paths'
import { showAlert } from '../../platform/alert-queue'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { LostAnswerNotice } from '../../widgets/requests/LostAnswerNotice'
import { forgetLostAnswer, useLostAnswer } from '../../widgets/requests/send-once'
import { ApplicantStep } from './ApplicantStep'
import { blankDraft, isBegun, type Draft } from './draft'
import type { Outcome } from './Filed'
import { PapersStep } from './PapersStep'
import { ReviewStep } from './ReviewStep'
import { placeOf, send } from './send'
import { StartStep } from './StartStep'
import { StepForm } from './StepForm'
import { firstUndone, START, stepsOf, type Step } from './steps'
import { TopicStep } from './TopicStep'
import { useText } from './use-text'

interface Props {
  opened: OpenedForm
  subject: string
  onFiled: (outcome: Outcome) => void
}

interface Place {
  step: Step
  /** As it was when the step opened. */
  draft: Draft
  /** Reached from the review, to which it leads back. */
  isChange?: boolean
}

function openingPlace({ copyId, form }: OpenedForm, wasSent: boolean): Place {
  const draft = getDraft(`form ${copyId}`) ?? blankDraft()
  return { draft, step: wasSent && isBegun(draft) ? firstUndone(stepsOf(form, draft)) : START }
}

export function Wizard({ opened, subject, onFiled }: Props) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const text = useText()
  const navigate = useNavigate()
  const { copyId, form } = opened
  const lost = useLostAnswer(placeOf(opened))
  const [{ step, draft, isChange }, setPlace] = useState(() => openingPlace(opened, lost !== undefined))
  const [restarts, setRestarts] = useState(0)
  const positionIn = (steps: Step[]) => steps.findIndex(({ name }) => name === step.name)

  function goOn(latest: Draft) {
    const steps = stepsOf(form, latest)
    const next = isChange ? undefined : steps[positionIn(steps) + 1]
    setPlace({ step: next ?? firstUndone(steps), draft: latest, isChange })
  }

  function goBack(latest: Draft) {
    const steps = stepsOf(form, latest)
    const previous = steps[positionIn(steps) - 1]
    if (previous) setPlace({ step: previous, draft: latest })
    else void navigate(paths.catalogue)
  }

  async function file(latest: Draft) {
    const result = await send(act, opened, latest)
    if (!result.ok) return
    const attached = form.papers.flatMap(({ name, label }) => {
      const fileNames = latest.files[name]?.map((sent) => sent.name).join(', ')
      return fileNames ? [`${label} (${fileNames})`] : []
    })
    onFiled({ filed: result.value, missing: missingPapers(form, latest.files), attached })
  }

  async function startOver() {
    const question = { message: t('forms.start.askRestart'), confirmLabel: t('forms.start.confirmRestart') }
    if (!(await showAlert({ ...question, dismissLabel: t('common.cancel') }))) return
    forgetLostAnswer(placeOf(opened))
    setPlace({ step: START, draft: blankDraft() })
    setRestarts(restarts + 1)
  }

  function change(name: string, latest: Draft) {
    const wanted = stepsOf(form, latest).find((candidate) => candidate.name === name)
    if (wanted) setPlace({ step: wanted, draft: latest, isChange: true })
  }

  const steps = stepsOf(form, draft)
  const progress = t('forms.step', { at: positionIn(steps) + 1, of: steps.length })
  const heading =
    step.kind === 'start'
      ? { caption: progress, title: subject }
      : {
          caption: `${progress} · ${subject}`,
          title: step.kind === 'topic' ? text(step.title) : t(`forms.${step.kind}.title`),
        }
  const isReview = step.kind === 'review'
  const sendLabel = t(lost ? 'forms.review.resend' : 'forms.review.send')
  const key = `${step.name}-${restarts}`

  return (
    <Page {...heading} step={key} narrow>
      {lost && isReview && (
        <LostAnswerNotice lost={lost} of="request">
          <Button onClick={() => void startOver()}>{t('forms.review.another')}</Button>
        </LostAnswerNotice>
      )}
      {step.kind === 'start' && isBegun(draft) && (
        <Notice action={<Button onClick={() => void startOver()}>{t('common.startOver')}</Button>}>
          {t('forms.start.kept')}
        </Notice>
      )}
      <StepForm
        key={key}
        copyId={copyId}
        draft={draft}
        submitLabel={isReview ? sendLabel : t('common.continue')}
        onSubmit={isReview ? file : goOn}
        onBack={goBack}
      >
        {step.kind === 'start' && <StartStep form={form} />}
        {step.kind === 'applicant' && <ApplicantStep />}
        {step.kind === 'topic' && <TopicStep form={form} name={step.name} />}
        {step.kind === 'papers' && <PapersStep papers={form.papers} />}
        {isReview && <ReviewStep form={form} draft={draft} onChange={change} />}
      </StepForm>
    </Page>
  )
}
