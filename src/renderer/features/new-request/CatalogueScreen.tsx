import {
  BuildingHomeRegular,
  DocumentTextRegular,
  GavelRegular,
  ReceiptMoneyRegular,
  VehicleCarRegular,
} from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { FORM_GROUPS } from '../../../shared/forms/catalogue'
import { useCatalogue } from '../../platform/catalogue'
import { formPath } from '../../platform/paths'
import { useCitizen } from '../../platform/session'
import { Stack } from '../../ui/layout'
import { Page } from '../../ui/Page'
import { Tile, Tiles } from '../../ui/Tile'
import { ErrandTiles } from '../../widgets/errands/ErrandTiles'
import { Search } from '../../widgets/search/Search'
import styles from './new-request.module.css'
import { NoTaxId } from './NoTaxId'

const ICONS = {
  property: <BuildingHomeRegular />,
  vehicles: <VehicleCarRegular />,
  fines: <GavelRegular />,
  fees: <ReceiptMoneyRegular />,
  other: <DocumentTextRegular />,
}

export default function CatalogueScreen() {
  const { t } = useTranslation()
  const citizen = useCitizen()
  const { forms, titleOf, whenOf } = useCatalogue()
  if (!citizen.taxId) return <NoTaxId />

  const groups = FORM_GROUPS.map((group) => ({ group, members: forms.filter((form) => form.group === group) }))
  return (
    <Page title={t('forms.catalogue.title')} lead={t(`forms.catalogue.lead.${citizen.kind}`)}>
      <Search label={t('forms.catalogue.search')}>
        <Stack>
          <h2>{t('guide.errands')}</h2>
          <ErrandTiles kind="small" />
        </Stack>
        {groups
          .filter(({ members }) => members.length > 0)
          .map(({ group, members }) => (
            <Stack key={group}>
              <h2 className={styles.group}>
                {ICONS[group]}
                {t(`forms.groups.${group}`)}
              </h2>
              <Tiles kind="small">
                {members.map(({ id }) => (
                  <Tile key={id} to={formPath(id)} title={titleOf(id)} hint={whenOf(id)} />
                ))}
              </Tiles>
            </Stack>
          ))}
      </Search>
    </Page>
  )
}
