import { ContactCardRegular, DialpadRegular, KeyRegular, MailRegular, PersonAddRegular } from '@fluentui/react-icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'react-router-dom'
import type { SignInBy } from '../../../shared/contract/session'
import { paths } from '../../platform/paths'
import { LinkButton } from '../../ui/LinkButton'
import { HaveCodeButton } from '../../widgets/codes/HaveCodeButton'
import { useOtherWay } from './other-way'
import styles from './sign-in.module.css'

function Way({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={styles.way}>
      <h2>{title}</h2>
      <div className={styles.choices}>{children}</div>
    </section>
  )
}

/** Links for someone who cannot use the sign-in form: recovery, registration and the other way to sign in. */
export function OtherWays({ by }: { by: SignInBy }) {
  const { t } = useTranslation()
  const { path } = useOtherWay(by)
  const { pathname } = useLocation()
  return (
    <div className={styles.ways}>
      <Way title={t('signIn.ways.lockedOut')}>
        <LinkButton to={paths.recovery} icon={<KeyRegular />}>
          {t('signIn.ways.recover')}
        </LinkButton>
        <LinkButton to={path} icon={by === 'taxId' ? <MailRegular /> : <ContactCardRegular />}>
          {t(by === 'taxId' ? 'signIn.ways.byEmail' : 'signIn.ways.byTaxId')}
        </LinkButton>
      </Way>
      <Way title={t('signIn.ways.noAccount')}>
        <LinkButton to={paths.register} icon={<PersonAddRegular />}>
          {t('signIn.ways.register')}
        </LinkButton>
        <LinkButton to={paths.activation} icon={<DialpadRegular />}>
          {t('signIn.ways.activate')}
        </LinkButton>
        <HaveCodeButton to={pathname} />
      </Way>
    </div>
  )
}
