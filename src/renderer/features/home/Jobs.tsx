import { CertificateRegular, DocumentAddRegular, DocumentSearchRegular, PaymentRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { paths } from '../../platform/paths'
import { Tile, Tiles } from '../../ui/Tile'

const JOBS = [
  ['payments', PaymentRegular],
  ['certificate', CertificateRegular],
  ['catalogue', DocumentAddRegular],
  ['requests', DocumentSearchRegular],
] as const

export function Jobs() {
  const { t } = useTranslation()
  return (
    <Tiles kind="large">
      {JOBS.map(([job, Icon]) => (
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
