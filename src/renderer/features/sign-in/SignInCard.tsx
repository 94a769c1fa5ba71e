import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { SignInBy } from '../../../shared/contract/session'
import { useDraft } from '../../platform/drafts'
import { paths } from '../../platform/paths'
import { Card, Muted, QuietRow } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { useOtherWay } from './other-way'
import styles from './sign-in.module.css'

const NAMED_JOBS = ['payments', 'certificate', 'requests'] as const

function useReason() {
  const destination = useDraft('destination')
  if (useDraft('holdsCode')) return 'code'
  return NAMED_JOBS.find((name) => paths[name] === destination?.path) ?? (destination && 'step')
}

/** The sign-in form, with where it leads above it and the ways round a forgotten password or number below. */
export function SignInCard({ by, children }: { by: SignInBy; children: ReactNode }) {
  const { t } = useTranslation()
  const reason = useReason()
  return (
    <Card className={styles.signIn}>
      <div>
        <h2>{t(`signIn.title.${by}`)}</h2>
        <Muted aria-live="polite">{reason && t(`signIn.reasons.${reason}`)}</Muted>
      </div>
      {children}
      <QuietRow className={styles.lockedOut}>
        <LinkButton to={paths.recovery}>{t('signIn.ways.recover')}</LinkButton>
        <LinkButton to={useOtherWay(by).path}>
          {t(by === 'taxId' ? 'signIn.ways.byEmail' : 'signIn.ways.byTaxId')}
        </LinkButton>
      </QuietRow>
    </Card>
  )
}
