import { CertificateRegular, DocumentEditRegular, PaymentRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import styles from './sign-in.module.css'

const SERVICES = [
  ['pay', PaymentRegular],
  ['file', DocumentEditRegular],
  ['certificate', CertificateRegular],
] as const

/** Tells a passer-by what the terminal is for. Drawn without borders, so that it is not taken for buttons. */
export function Services() {
  const { t } = useTranslation()
  return (
    <section className={styles.services}>
      <h2>{t('signIn.services.title')}</h2>
      <ul>
        {SERVICES.map(([name, Icon]) => (
          <li key={name}>
            <Icon />
            {t(`signIn.services.${name}`)}
          </li>
        ))}
      </ul>
    </section>
  )
}
