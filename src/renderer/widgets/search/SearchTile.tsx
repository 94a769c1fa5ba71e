import { SearchRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { paths } from '../../platform/paths'
import { Tile } from '../../ui/Tile'

/** The route state that opens the guide with its search box focused. */
export const TO_SEARCH = 'search'

/** Stands in for the search box on screens that must load fast. It takes one tap, as the box itself would. */
export function SearchTile() {
  const { t } = useTranslation()
  return (
    <Tile
      to={paths.errands}
      state={TO_SEARCH}
      icon={<SearchRegular />}
      title={t('guide.search.open')}
      hint={t('guide.search.example')}
    />
  )
}
