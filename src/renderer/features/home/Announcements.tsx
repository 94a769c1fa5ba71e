import { useTranslation } from 'react-i18next'
import { displayDate } from '../../../shared/dates'
import { useRead } from '../../platform/reads'
import { Muted } from '../../ui/layout'
import { Loaded } from '../../widgets/Loaded'
import { RichText } from '../../ui/RichText'
import styles from './home.module.css'

export function Announcements() {
  const { t } = useTranslation()
  const read = useRead('announcements.list', {})
  // Nobody needs announcements to get a job done, so a failure to load them is not shown as an error.
  if (read.error && !read.data) return <Muted>{t('home.announcementsUnavailable')}</Muted>
  return (
    <Loaded read={read}>
      {(announcements) =>
        announcements.length === 0 ? (
          <Muted>{t('home.noAnnouncements')}</Muted>
        ) : (
          announcements.map(({ title, html, published }, index) => (
            <article key={index} className={styles.announcement}>
              {title && <h3>{title}</h3>}
              <RichText html={html} />
              <Muted>{displayDate(published)}</Muted>
            </article>
          ))
        )
      }
    </Loaded>
  )
}
