// What the citizen's display says while it asks for nothing.
import { useTranslation } from 'react-i18next'
import type { Purpose } from '../../../shared/contract/method'
import type { Filed } from '../../../shared/contract/requests'
import type { Failure } from '../../../shared/result'
import { describeFailure } from '../../platform/failure-text'
import { useOfficeName } from '../../platform/office'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { Finished } from '../../widgets/Finished'
import styles from './citizen-side.module.css'

/** After these the citizen may leave. The others are steps on the way to something else. */
const ENDS_A_JOB: Purpose[] = ['file', 'reply', 'support', 'changeProfile', 'changePassword']

/** The other failures' texts tell the clerk what to do on the clerk's screen. */
const WORTH_TELLING: Failure['kind'][] = ['rejected', 'wrong-password', 'held-back']

export function Welcome() {
  const { t } = useTranslation()
  return (
    <div className={styles.welcome}>
      <Page title={t('counter.citizen.welcome')} caption={useOfficeName()} lead={t('counter.citizen.welcomeText')} />
    </div>
  )
}

export function Done({ purpose, filed }: { purpose: Purpose; filed?: Filed }) {
  const { t } = useTranslation()
  const endsJob = ENDS_A_JOB.includes(purpose)
  return (
    <Page title={t(`counter.citizen.${purpose}.done`)} step={purpose} narrow>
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

export function Failed({ purpose, failure }: { purpose: Purpose; failure?: Failure }) {
  const { t } = useTranslation()
  // With `held-back` this attempt was not sent, but saying that it failed would invite another.
  const ending = failure?.kind === 'unconfirmed' || failure?.kind === 'held-back' ? failure.kind : 'failed'
  const reason = failure && WORTH_TELLING.includes(failure.kind) ? describeFailure(failure) : undefined
  return (
    <Page title={t(`counter.citizen.endings.${ending}`)} narrow>
      <Notice tone={ending === 'failed' ? 'error' : 'warning'} title={reason}>
        {purpose === 'pay' && ending === 'failed' && `${t('payments.notCharged')} `}
        {t('counter.citizen.clerkExplains')}
      </Notice>
    </Page>
  )
}
