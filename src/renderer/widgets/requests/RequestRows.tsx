import { ChevronRightRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { RequestSummary } from '../../../shared/contract/requests'
import { displayDate } from '../../../shared/dates'
import { paths } from '../../platform/paths'
import styles from './requests.module.css'
import { StatusBadge } from './StatusBadge'

function RequestRow({ request }: { request: RequestSummary }) {
  const { t } = useTranslation()
  const [created, updated] = [displayDate(request.created), displayDate(request.updated)]
  const { id, number } = request
  const leading = number || id
  const details = [
    created && t('requests.filedOn', { date: created }),
    updated && updated !== created && t('requests.updatedOn', { date: updated }),
    // A slip that was printed before the request had its registration number shows the id.
    id && id !== leading && t('requests.ownId', { id }),
  ]
  return (
    <Link className={styles.row} to={paths.request(encodeURIComponent(id || '-'))} draggable={false}>
      <span className={styles.summary}>
        <span className={styles.words}>
          {leading && <span className={styles.number}>{t('requests.numbered', { number: leading })}</span>}
          <strong>{request.subject || t('requests.noSubject')}</strong>
          <span className={styles.details}>{details.filter(Boolean).join(' · ')}</span>
        </span>
        <StatusBadge request={request} />
      </span>
      <ChevronRightRegular />
    </Link>
  )
}

/** Requests as cards, each of which opens its own. */
export function RequestRows({ requests }: { requests: RequestSummary[] }) {
  return (
    <ul className={styles.rows}>
      {requests.map((request, index) => (
        <li key={index}>
          <RequestRow request={request} />
        </li>
      ))}
    </ul>
  )
}
