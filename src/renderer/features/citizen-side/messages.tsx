// What the citizen's display says while it asks for nothing.
import { useTranslation } from 'react-i18next'
import type { Ending } from '../../../shared/contract/citizen-side'
import { ENDS_A_JOB } from '../../../shared/ends-a-job'
import { formatLei } from '../../../shared/money'
import type { Failure } from '../../../shared/result'
import { useCatalogue } from '../../platform/catalogue'
import { describeFailure } from '../../platform/failure-text'
import { useOfficeName } from '../../platform/office'
import { useServiceState } from '../../platform/service-state'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { Finished } from '../../widgets/Finished'
import styles from './citizen-side.module.css'

type EndingOf<Kind> = Extract<Ending, { kind: Kind }>

/** The other failures' texts tell the clerk what to do on the clerk's screen. */
const WORTH_TELLING: Failure['kind'][] = ['rejected', 'wrong-password', 'held-back']

export function Welcome() {
  const { t } = useTranslation()
  const state = useServiceState() === 'open' ? 'welcome' : 'outOfService'
  return (
    <div className={styles.welcome}>
      <Page title={t(`counter.citizen.${state}`)} caption={useOfficeName()} lead={t(`counter.citizen.${state}Text`)} />
    </div>
  )
}

/** Names what a result is about, so that it is not taken for that of an earlier step. */
function useAbout({ purpose, subject }: Ending) {
  const { t } = useTranslation()
  const { titleOf } = useCatalogue()
  const about = t(`counter.citizen.about.${purpose}`)
  switch (subject?.kind) {
    case 'form':
      return titleOf(subject.formId)
    case 'sum':
      return `${about}: ${formatLei(subject.totalBani)}`
    case 'request':
      return `${about}: ${subject.title}`
    case undefined:
      return about
  }
}

export function NotSent(ending: EndingOf<'not-sent'>) {
  const { t } = useTranslation()
  return (
    <Page title={t('counter.citizen.endings.not-sent')} caption={useAbout(ending)} narrow>
      <Notice>
        {t('counter.citizen.stepStopped')} {t('counter.citizen.clerkExplains')}
      </Notice>
    </Page>
  )
}

export function Done(ending: EndingOf<'done'>) {
  const { t } = useTranslation()
  const { purpose, filed } = ending
  const endsJob = ENDS_A_JOB.includes(purpose)
  return (
    <Page title={t(`counter.citizen.${purpose}.done`)} caption={useAbout(ending)} step={purpose} narrow>
      <Notice tone="success">
        {filed && (
          <p>
            {t(filed.registration ? 'documents.confirmation.registration' : 'documents.confirmation.number')}{' '}
            <strong className={styles.number}>{filed.registration ?? filed.number}</strong>
          </p>
        )}
        {t(endsJob ? 'counter.citizen.moreOrLeave' : 'counter.citizen.clerkGoesOn')}
      </Notice>
      {endsJob && <Finished />}
    </Page>
  )
}

export function Failed(failed: EndingOf<'failed'>) {
  const { t } = useTranslation()
  const { purpose, failure } = failed
  // With `held-back` this attempt was not sent, but saying that it failed would invite another.
  const ending = failure?.kind === 'unconfirmed' || failure?.kind === 'held-back' ? failure.kind : 'failed'
  const reason = failure && WORTH_TELLING.includes(failure.kind) ? describeFailure(failure) : undefined
  return (
    <Page title={t(`counter.citizen.endings.${ending}`)} caption={useAbout(failed)} narrow>
      <Notice tone={ending === 'failed' ? 'error' : 'warning'} title={reason}>
        {purpose === 'pay' && ending === 'failed' && `${t('payments.notCharged')} `}
        {t('counter.citizen.clerkExplains')}
      </Notice>
    </Page>
  )
}
