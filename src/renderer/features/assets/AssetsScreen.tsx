import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Asset } from '../../../shared/contract/certificate'
import { matchesSearch } from '../../../shared/text'
import { paths } from '../../platform/paths'
import { useRead } from '../../platform/reads'
import { useCitizen } from '../../platform/session'
import { Card, Muted, Row, Stack } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { Paged } from '../../ui/Paged'
import { SearchBox } from '../../ui/SearchBox'
import { Loaded } from '../../widgets/Loaded'
import { AssetJobs } from './AssetJobs'

/** A shorter list is read faster than it is searched. */
const SEARCHED_FROM = 7

function AssetCard({ asset }: { asset: Asset }) {
  const { t } = useTranslation()
  const { number, kind, description, address } = asset
  const title = description || kind || number
  return (
    <Card aria-label={`${title}, ${t('certificate.assets.number', { number })}`}>
      <div>
        <h2>{title}</h2>
        <Muted>
          {[description && kind, address, t('certificate.assets.number', { number })].filter(Boolean).join(' · ')}
        </Muted>
      </div>
      <Row>
        <AssetJobs asset={asset} words="office.assets.jobs" />
      </Row>
    </Card>
  )
}

function AssetList({ assets }: { assets: Asset[] }) {
  const { t } = useTranslation()
  const [{ query, page }, setView] = useState({ query: '', page: 0 })
  if (assets.length === 0) return <Notice>{t('office.assets.none')}</Notice>
  const found = assets.filter((asset) => matchesSearch(Object.values(asset).join(' '), query))
  return (
    <>
      {assets.length >= SEARCHED_FROM && (
        <SearchBox
          label={t('certificate.assets.search')}
          value={query}
          onChange={(typed) => setView({ query: typed, page: 0 })}
        />
      )}
      {found.length === 0 && <Muted>{t('certificate.assets.noMatch')}</Muted>}
      <Paged items={found} page={page} onTurn={(to) => setView({ query, page: to })}>
        {(shown) => (
          <Stack>
            {shown.map((asset, index) => (
              <AssetCard key={index} asset={asset} />
            ))}
          </Stack>
        )}
      </Paged>
    </>
  )
}

export default function AssetsScreen() {
  const { t } = useTranslation()
  const hasTaxId = useCitizen().taxId !== ''
  const read = useRead('office.assets', {}, { enabled: hasTaxId })
  return (
    <Page
      title={t('home.tiles.assets.title')}
      lead={t('office.assets.lead')}
      actions={<LinkButton to={paths.errands}>{t('office.assets.missing')}</LinkButton>}
    >
      {hasTaxId ? (
        <Loaded read={read}>{(assets) => <AssetList assets={assets} />}</Loaded>
      ) : (
        <Notice tone="warning">{t('forms.noTaxId')}</Notice>
      )}
    </Page>
  )
}
