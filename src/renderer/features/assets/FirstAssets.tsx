import { useTranslation } from 'react-i18next'
import type { Asset } from '../../../shared/contract/certificate'
import { paths } from '../../platform/paths'
import { useRead } from '../../platform/reads'
import { useCitizen } from '../../platform/session'
import { Card, Muted, QuietRow } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Loaded } from '../../widgets/Loaded'
import { AssetJobs } from './AssetJobs'

const MAX_SHOWN = 3

function AssetLine({ asset }: { asset: Asset }) {
  const { t } = useTranslation()
  const title = asset.description || asset.kind || asset.number
  return (
    <div role="group" aria-label={`${title}, ${t('certificate.assets.number', { number: asset.number })}`}>
      <strong>{title}</strong>
      <Muted>{asset.address}</Muted>
      <QuietRow>
        <AssetJobs asset={asset} words="desk.home.jobs" />
      </QuietRow>
    </div>
  )
}

/** The top of the list of assets, for a counter's home. */
export function FirstAssets() {
  const { t } = useTranslation()
  const hasTaxId = useCitizen().taxId !== ''
  const read = useRead('office.assets', {}, { enabled: hasTaxId })
  const list = (assets: Asset[]) => (
    <>
      {assets.length === 0 && <Muted>{t('office.assets.none')}</Muted>}
      {assets.slice(0, MAX_SHOWN).map((asset, index) => (
        <AssetLine key={index} asset={asset} />
      ))}
      {assets.length > MAX_SHOWN && (
        <QuietRow>
          <LinkButton to={paths.assets}>{t('desk.home.allAssets', { number: assets.length })}</LinkButton>
        </QuietRow>
      )}
    </>
  )
  return (
    <Card>
      <h2>{t('desk.home.assets')}</h2>
      {hasTaxId ? <Loaded read={read}>{list}</Loaded> : <Muted>{t('forms.noTaxId')}</Muted>}
    </Card>
  )
}
