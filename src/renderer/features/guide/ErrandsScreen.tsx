import { useEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'react-router-dom'
import { Page } from '../../ui/Page'
import { ErrandTiles } from '../../widgets/errands/ErrandTiles'
import { OutageNotice } from '../../widgets/office/OutageNotice'
import { Search } from '../../widgets/search/Search'
import { TO_SEARCH } from '../../widgets/search/SearchTile'
import { BackToStart } from '../../widgets/BackToStart'

export default function ErrandsScreen() {
  const { t } = useTranslation()
  const searchBox = useRef<HTMLDivElement>(null)
  const cameToSearch = useLocation().state === TO_SEARCH
  useEffect(() => {
    if (cameToSearch) searchBox.current?.querySelector('input')?.focus()
  }, [cameToSearch])

  return (
    <Page title={t('guide.title')} lead={t('guide.lead')} actions={<BackToStart />}>
      <OutageNotice />
      <Search label={t('guide.search.label')} boxRef={searchBox}>
        <ErrandTiles kind="large" />
      </Search>
    </Page>
  )
}
