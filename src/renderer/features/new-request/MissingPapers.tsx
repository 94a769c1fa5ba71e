import { useTranslation } from 'react-i18next'
import type { Paper } from '../../../shared/forms/model'
import { Notice } from '../../ui/Notice'
import styles from './new-request.module.css'

/** The warning about required papers that are not attached, before the request is sent or after. */
export function MissingPapers({ papers, when }: { papers: Paper[]; when: 'before' | 'after' }) {
  const { t } = useTranslation()
  if (papers.length === 0) return null
  return (
    <Notice tone="warning" title={t('forms.papers.missing')}>
      <ul className={styles.list}>
        {papers.map(({ name, label }) => (
          <li key={name}>{label}</li>
        ))}
      </ul>
      <p>{t(`forms.papers.${when}`)}</p>
    </Notice>
  )
}
