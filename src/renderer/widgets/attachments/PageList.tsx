import { Button } from '@fluentui/react-components'
import { DeleteRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { Notice } from '../../ui/Notice'
import styles from './attachments.module.css'
import { countOf, type Pages } from './use-pages'

export function PageList({ pages }: { pages: Pages }) {
  const { t } = useTranslation()
  if (pages.list.length === 0) return null
  return (
    <>
      {pages.isFull && <Notice tone="warning">{t('sources.pages.full')}</Notice>}
      <ol className={styles.pages}>
        {pages.list.map((page, index) => {
          const number = countOf(pages.list.slice(0, index)) + 1
          const numbers = { number, last: number + page.pages - 1 }
          const isRange = page.pages > 1
          return (
            <li key={page.previewUrl}>
              <img
                src={page.previewUrl}
                alt={t(isRange ? 'sources.pages.range' : 'sources.pages.page', numbers)}
                draggable={false}
              />
              <Button icon={<DeleteRegular />} onClick={() => pages.remove(page)}>
                {t(isRange ? 'sources.pages.removeRange' : 'sources.pages.remove', numbers)}
              </Button>
            </li>
          )
        })}
      </ol>
    </>
  )
}
