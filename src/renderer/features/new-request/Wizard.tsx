import { Button } from '@fluentui/react-components'
import { lazy, useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { Address } from '../../../shared/contract/addresses'
import type { OpenedForm } from '../../../shared/contract/forms'
import { assetNamedIn } from '../../../shared/forms/asset-named'
import { missingPapers } from '../../../shared/forms/payload'
import { dropDraft, keepDraft, useDraft } from '../../platform/drafts'
import { usePlatform } from '../../platform/provider'
import { paths } from '../../platform/paths'
import { showAlert } from '../../platform/alert-queue'
import { useCitizen } from '../../platform/session'
import { noteUnsentDraft } from '../../platform/unsent-work'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { FoundRequest } from '../../widgets/requests/FoundRequest'
import {
  alertUnlessLost,
  forgetLostAnswer,
  noteChangedDraft,
  noteLostAnswer,
  useLostAnswer,
} from '../../widgets/requests/lost-answer'
import { LostAnswerNotice, type Found } from '../../widgets/requests/LostAnswerNotice'
import { ApplicantStep } from './ApplicantStep'
import { blankDraft, type Draft } from './draft'
import type { Outcome } from './Filed'
import { useWordedForm } from './in-english'
import { PapersNeeded } from './PapersNeeded'
import { PapersStep } from './PapersStep'
import { keptPlace, withAddresses, type Place } from './place'
import { ReviewStep } from './ReviewStep'
import { StepForm } from './StepForm'
import { firstUndone, REVIEW, stepsOf } from './steps'
import { TopicStep } from './TopicStep'
import { useText } from './use-text'

const OnePage = lazy(() => import('./OnePage'))

interface Props {
  opened: OpenedForm
  addresses: Address[]
  subject: string
  onFiled: (outcome: Outcome) => void
}

export function Wizard({ opened, addresses, subject, onFiled }: Props) {
  const { t } = useTranslation()
  const { act, terminal } = usePlatform()
  const text = useText()
  const navigate = useNavigate()
  const isCompany = useCitizen().kind === 'company'
  const { openingId } = opened
  const form = useWordedForm(opened.form)
  const lostPlace = `form ${form.id}`
  const lost = useLostAnswer(lostPlace)
  const [found, setFound] = useState<Found>()
  const addressed = (entered: Draft) => withAddresses(entered, addresses, isCompany)
  const [{ stepName, draft, isChange, isInTheWay, isResumed }, setPlace] = useState<Place>(() => {
    const kept = keptPlace(openingId)
    return { ...kept, draft: addressed(kept.draft) }
  })
  const [restarts, setRestarts] = useState(0)
  // With only one address to choose from, the applicant's details are left for the review to show.
  const [asksApplicant] = useState(() => {
    const { homeAddressId, officeAddressId } = addressed(blankDraft())
    return !homeAddressId || (isCompany && !officeAddressId)
  })

  const routeOf = (entered: Draft) => stepsOf(form, entered).filter(({ kind }) => asksApplicant || kind !== 'applicant')
  const route = routeOf(draft)
  const step = stepsOf(form, draft).find(({ name }) => name === stepName) ?? route[0] ?? REVIEW
  const position = route.findIndex(({ name }) => name === step.name)
  const isOnePage = useDraft('isOnePage') === true
  // A change that is asked for from the review opens its own step alone.
  const canShowAll = terminal.mode === 'counter' && step.kind !== 'review' && !isChange
  const showsAll = canShowAll && isOnePage
  useEffect(
    () => keepDraft(`step of form ${openingId}`, { stepName: step.name, isChange }),
    [openingId, step.name, isChange],
  )
  useEffect(() => {
    if (step.kind !== 'review') noteChangedDraft(lostPlace)
  }, [step.kind, lostPlace])
  // After the step's own clean-up, which keeps its draft.
  useEffect(() => {
    if (found) noteUnsentDraft(openingId, false)
    if (found?.isSame) dropDraft(`form ${openingId}`)
  }, [found, openingId])

  function goOn(latest: Draft) {
    if (showsAll) return setPlace({ stepName: REVIEW.name, draft: latest })
    const next = isChange ? firstUndone(stepsOf(form, latest)) : routeOf(latest)[position + 1]
    setPlace({ stepName: next?.name, draft: latest, isChange: isChange && next?.kind !== 'review' })
  }

  function goBack(latest: Draft) {
    const previous = isChange ? REVIEW : routeOf(latest)[position - 1]
    if (previous && !showsAll) setPlace({ stepName: previous.name, draft: latest })
    else void navigate(paths.catalogue)
  }

  function switchLayout(latest: Draft) {
    keepDraft('isOnePage', !isOnePage)
    setPlace({ draft: latest })
  }

  const change = (name: string, latest: Draft) => setPlace({ stepName: name, draft: latest, isChange: true })

  async function file(latest: Draft) {
    // Back from a change reaches the review even if that change was left half done.
    const undone = firstUndone(stepsOf(form, latest))
    if (undone.kind !== 'review')
      return setPlace({ stepName: undone.name, draft: latest, isChange: true, isInTheWay: true })
    const files = Object.entries(latest.files).map(([name, attached]) => [name, attached?.map(({ id }) => id)] as const)
    const filing = { ...latest, files: Object.fromEntries(files), openingId }
    const result = noteLostAnswer(lostPlace, await act('forms.file', filing, alertUnlessLost))
    if (!result.ok) return
    noteUnsentDraft(openingId, false)
    const attached = form.papers.flatMap(({ name, label }) => {
      const fileNames = latest.files[name]?.map((sent) => sent.name).join(', ')
      return fileNames ? [`${label} (${fileNames})`] : []
    })
    onFiled({
      filed: result.value,
      missing: missingPapers(form, latest.files),
      attached,
      about: assetNamedIn(form, latest),
    })
  }

  async function startOver() {
    const question = { message: t('forms.start.askRestart'), confirmLabel: t('forms.start.confirmRestart') }
    if (!(await showAlert({ ...question, dismissLabel: t('common.cancel') }))) return
    forgetLostAnswer(lostPlace)
    setPlace({ draft: addressed(blankDraft()) })
    setRestarts(restarts + 1)
  }

  if (found) {
    const papers = form.papers.map(({ name, label }) => ({ label, files: draft.files[name] ?? [] }))
    return (
      <FoundRequest
        {...found}
        papers={papers.filter(({ files }) => files.length > 0)}
        onBack={() => setFound(undefined)}
      />
    )
  }

  const isFirst = showsAll || (position === 0 && !isChange)
  const stepTitle = step.kind === 'topic' ? text(step.title) : t(`forms.${step.kind}.title`)
  const progress = position >= 0 && !isOnePage ? t('forms.step', { at: position + 1, of: route.length }) : undefined
  const heading = isFirst
    ? { caption: progress, title: subject }
    : { caption: [progress, subject].filter(Boolean).join(' · '), title: stepTitle }
  const isReview = step.kind === 'review'
  const sendLabel = t(lost ? 'forms.review.resend' : 'forms.review.send')
  const key = `${showsAll ? 'all steps' : step.name}-${restarts}`

  return (
    <Page {...heading} step={key} form aside={isFirst && <PapersNeeded form={form} />}>
      {isReview && (
        <LostAnswerNotice place={lostPlace} of="request" onFound={setFound}>
          <Button onClick={() => void startOver()}>{t('forms.review.another')}</Button>
        </LostAnswerNotice>
      )}
      {isInTheWay && <Notice tone="warning">{t('forms.review.notSent')}</Notice>}
      {isResumed && !(lost && isReview) && (
        <Notice action={<Button onClick={() => void startOver()}>{t('common.startOver')}</Button>}>
          {t('forms.start.kept')}
        </Notice>
      )}
      {isFirst && !showsAll && <h2>{stepTitle}</h2>}
      <StepForm
        key={key}
        openingId={openingId}
        lostPlace={lostPlace}
        draft={draft}
        submitLabel={isReview ? sendLabel : t('common.continue')}
        checksAtOnce={isInTheWay}
        onSubmit={isReview ? file : goOn}
        onBack={goBack}
      >
        {canShowAll && <OnePage form={form} asksApplicant={asksApplicant} isOn={showsAll} onSwitch={switchLayout} />}
        {!showsAll && step.kind === 'applicant' && <ApplicantStep />}
        {!showsAll && step.kind === 'topic' && <TopicStep form={form} name={step.name} />}
        {!showsAll && step.kind === 'papers' && <PapersStep papers={form.papers} />}
        {isReview && <ReviewStep form={form} draft={draft} onChange={change} />}
      </StepForm>
    </Page>
  )
}
