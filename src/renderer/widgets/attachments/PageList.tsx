import { Button } from '@fluentui/react-components'
import { DeleteRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { Notice } from '../../ui/Notice'
import styles from './attachments.module.css'
import type { Pages } from './use-pages'

export function PageList({ pages }: { pages: Pages }) {
  const { t } = useTranslation()
  if (pages.list.length === 0) return null
  return (
    <>
      {pages.isFull && <Notice tone="warning">{t('sources.pages.full')}</Notice>}
      <ol className={styles.pages}>
        {pages.list.map((page, index) => (
          <li key={page.previewUrl}>
            <img src={page.previewUrl} alt={t('sources.pages.page', { number: index + 1 })} draggable={false} />
            <Button icon={<DeleteRegular />} onClick={() => pages.remove(page)}>
              {t('sources.pages.remove', { number: index + 1 })}
            </Button>
          </li>
        ))}
      </ol>
    </>
  )
}
