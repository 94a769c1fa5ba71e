import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import type { FormId } from '../../../shared/forms/catalogue'
import type { Errand } from '../../../shared/guide'
import { getDraft, keepDraft, useDraft } from '../../platform/drafts'
import { paths } from '../../platform/paths'
import { Card, Row } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { isBehindThem, useStandings } from './standing'
import { StandingNotice } from './StandingNotice'
import { StepLinks } from './StepLinks'
import { useErrands, useSay } from './use-guide'

/** What has just been finished: a payment, or the form that was filed. */
type Job = 'payment' | FormId

function StepAfter({ errand, job }: { errand: Errand; job: Job }) {
  const { t } = useTranslation()
  const say = useSay()
  const standings = useStandings(errand)
  const finishedAt = errand.steps.findIndex(({ goTo, forms }) =>
    job === 'payment' ? goTo === 'payments' : forms.some(({ id }) => id === job),
  )
  // What follows a payment depends on whether it has been booked, so it waits for the debts to be read.
  if (finishedAt < 0 || (job === 'payment' && !standings[finishedAt])) return null

  const nextAt = errand.steps.findIndex((_step, at) => at > finishedAt && standings[at]?.kind !== 'filed')
  const next = errand.steps[nextAt]
  const [finished, ahead] = [standings[finishedAt], standings[nextAt]]
  return (
    <Card>
      {finished?.kind === 'owes' && <StandingNotice standing={finished} />}
      {next ? (
        <>
          <h2>{t('guide.errand.next', { title: say(next.title) })}</h2>
          {next.text && <p>{say(next.text)}</p>}
          {ahead && <StandingNotice standing={ahead} />}
          <StepLinks errandId={errand.id} step={next} isCurrent standing={ahead} />
        </>
      ) : (
        <p>{t('guide.errand.last', { title: say(errand.title) })}</p>
      )}
      {(!next || finished?.kind === 'owes' || isBehindThem(ahead)) && (
        <Row>
          <LinkButton to={paths.errand(errand.id)}>{t('guide.errand.allSteps')}</LinkButton>
        </Row>
      )}
    </Card>
  )
}

function InErrand({ errandId, job }: { errandId: string; job: Job }) {
  const errand = useErrands().data?.find(({ id }) => id === errandId)
  return errand && <StepAfter errand={errand} job={job} />
}

/** For the screen that ends a job. If the job is a step of the errand being followed, it leads straight to the next. */
export function NextStep({ after: job }: { after: Job }) {
  const errandId = useDraft('errandId')
  useEffect(() => {
    if (job !== 'payment') keepDraft('filedForms', [...(getDraft('filedForms') ?? []), job])
  }, [job])
  return errandId && <InErrand errandId={errandId} job={job} />
}
