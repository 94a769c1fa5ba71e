import { CertificateRegular, DocumentAddRegular, DocumentSearchRegular, PaymentRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { paths } from '../../platform/paths'
import styles from './home.module.css'

const JOBS = [
  ['payments', PaymentRegular],
  ['certificate', CertificateRegular],
  ['catalogue', DocumentAddRegular],
  ['requests', DocumentSearchRegular],
] as const

export function Tiles() {
  const { t } = useTranslation()
  return (
    <ul className={styles.tiles}>
      {JOBS.map(([job, Icon]) => (
        <li key={job}>
          <Link className={styles.tile} to={paths[job]} draggable={false}>
            <Icon />
            <span>
              <strong>{t(`home.tiles.${job}.title`)}</strong>
              {t(`home.tiles.${job}.hint`)}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  )
}
