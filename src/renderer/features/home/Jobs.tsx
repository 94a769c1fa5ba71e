import {
  BuildingHomeRegular,
  CalendarLtrRegular,
  CertificateRegular,
  DocumentAddRegular,
  DocumentSearchRegular,
  PaymentRegular,
} from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { CERTIFICATE_FORM_ID } from '../../../shared/forms/catalogue'
import { useCatalogue } from '../../platform/catalogue'
import { paths } from '../../platform/paths'
import { Tile, Tiles } from '../../ui/Tile'
import styles from './home.module.css'

const JOBS = [
  ['payments', PaymentRegular],
  ['certificate', CertificateRegular],
  ['catalogue', DocumentAddRegular],
  ['requests', DocumentSearchRegular],
  ['assets', BuildingHomeRegular],
  ['taxYear', CalendarLtrRegular],
] as const

export function Jobs() {
  const { t } = useTranslation()
  const { offers } = useCatalogue()
  return (
    <Tiles kind="large" className={styles.jobs}>
      {JOBS.filter(([job]) => job !== 'certificate' || offers(CERTIFICATE_FORM_ID)).map(([job, Icon]) => (
        <Tile
          key={job}
          to={paths[job]}
          icon={<Icon />}
          title={t(`home.tiles.${job}.title`)}
          hint={t(`home.tiles.${job}.hint`)}
        />
      ))}
    </Tiles>
  )
}
