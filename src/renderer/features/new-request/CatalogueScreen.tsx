import { Button } from '@fluentui/react-components'
import {
  BuildingHomeRegular,
  DocumentTextRegular,
  GavelRegular,
  ReceiptMoneyRegular,
  VehicleCarRegular,
} from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { catalogueFor, CERTIFICATE_FORM_ID, type FormId } from '../../../shared/forms/catalogue'
import { matchesSearch } from '../../../shared/text'
import { paths } from '../../platform/paths'
import { useCitizen } from '../../platform/session'
import { Stack } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { SearchBox } from '../../ui/SearchBox'
import styles from './new-request.module.css'
import { NoTaxId } from './NoTaxId'

const ICONS = {
  property: <BuildingHomeRegular />,
  vehicles: <VehicleCarRegular />,
  fines: <GavelRegular />,
  fees: <ReceiptMoneyRegular />,
  other: <DocumentTextRegular />,
}

const routeOf = (id: FormId) => (id === CERTIFICATE_FORM_ID ? paths.certificate : paths.newRequest(id))

export default function CatalogueScreen() {
  const { t } = useTranslation()
  const citizen = useCitizen()
  const [query, setQuery] = useState('')
  if (!citizen.taxId) return <NoTaxId />

  const isFound = (id: FormId) =>
    matchesSearch(`${t(`forms.titles.form${id}`)} ${t(`forms.keywords.form${id}`)}`, query)
  const groups = catalogueFor(citizen.kind)
    .map(({ group, ids }) => ({ group, ids: ids.filter(isFound) }))
    .filter(({ ids }) => ids.length > 0)
  const count = groups.flatMap(({ ids }) => ids).length

  return (
    <Page title={t('forms.catalogue.title')} lead={t(`forms.catalogue.lead.${citizen.kind}`)}>
      <div className={styles.search}>
        <SearchBox
          label={t('forms.catalogue.search')}
          hint={t('forms.catalogue.example')}
          value={query}
          onChange={setQuery}
        />
        <span className="visually-hidden" aria-live="polite">
          {query && t('forms.catalogue.found', { count })}
        </span>
      </div>
      {count === 0 && (
        <Notice action={<Button onClick={() => setQuery('')}>{t('forms.catalogue.showAll')}</Button>}>
          {t('forms.catalogue.none')}
        </Notice>
      )}
      {groups.map(({ group, ids }) => (
        <Stack key={group}>
          <h2 className={styles.group}>
            {ICONS[group]}
            {t(`forms.groups.${group}`)}
          </h2>
          <ul className={styles.tiles}>
            {ids.map((id) => (
              <li key={id}>
                <LinkButton to={routeOf(id)}>{t(`forms.titles.form${id}`)}</LinkButton>
              </li>
            ))}
          </ul>
        </Stack>
      ))}
    </Page>
  )
}
