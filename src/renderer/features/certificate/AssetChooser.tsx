import { Checkbox } from '@fluentui/react-components'
import { useState } from 'react'
import { useController } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { Asset } from '../../../shared/contract/certificate'
import { matchesSearch } from '../../../shared/text'
import { FieldFrame } from '../../ui/fields/FieldFrame'
import { Muted, Stack } from '../../ui/layout'
import { Paged } from '../../ui/Paged'
import { SearchBox } from '../../ui/SearchBox'
import { assetTitle } from './asset-title'
import type { Answers } from './draft'

export function AssetChooser({ assets }: { assets: Asset[] }) {
  const { t } = useTranslation()
  const [{ query, page }, setView] = useState({ query: '', page: 0 })
  const { field, fieldState } = useController<Answers, 'assetNumbers'>({
    name: 'assetNumbers',
    rules: { validate: (numbers) => numbers.length > 0 || t('certificate.assets.required') },
  })
  const chosen = new Set(field.value)
  const found = assets.filter((asset) => matchesSearch(Object.values(asset).join(' '), query))
  const allChosen = found.every(({ number }) => chosen.has(number))

  function choose(some: Asset[], wanted: boolean) {
    const numbers = new Set(some.map(({ number }) => number))
    field.onChange([...(wanted ? chosen.union(numbers) : chosen.difference(numbers))])
  }

  const choice = (asset: Asset, index: number) => (
    <Checkbox
      key={index}
      ref={index === 0 ? field.ref : undefined}
      checked={chosen.has(asset.number)}
      onChange={(_event, { checked }) => choose([asset], checked === true)}
      label={
        <>
          <strong>{assetTitle(asset)}</strong>
          <br />
          {[asset.address, t('certificate.assets.number', { number: asset.number })].filter(Boolean).join(' · ')}
        </>
      }
    />
  )

  return (
    <>
      <SearchBox
        label={t('certificate.assets.search')}
        value={query}
        onChange={(typed) => setView({ query: typed, page: 0 })}
      />
      <FieldFrame
        name={field.name}
        label={t('certificate.assets.label')}
        hint={t('certificate.assets.chosen', { chosen: chosen.size, total: assets.length })}
        labelling="group"
        error={fieldState.error?.message}
      >
        {(control, labelId) => (
          <Stack role="group" aria-labelledby={labelId} aria-describedby={control['aria-describedby']}>
            {found.length === 0 && <Muted>{t('certificate.assets.noMatch')}</Muted>}
            {found.length > 1 && (
              <Checkbox
                label={t(query ? 'certificate.assets.allFound' : 'certificate.assets.all')}
                checked={allChosen}
                onChange={() => choose(found, !allChosen)}
              />
            )}
            <Paged items={found} page={page} onTurn={(to) => setView({ query, page: to })}>
              {(shown) => <Stack>{shown.map(choice)}</Stack>}
            </Paged>
          </Stack>
        )}
      </FieldFrame>
    </>
  )
}
