import { useTranslation } from 'react-i18next'
import type { FormModel, Paper } from '../../../shared/forms/model'
import { Card, Muted } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { NoPapersNotice } from '../../widgets/attachments/NoPapersNotice'
import styles from './new-request.module.css'

function PaperList({ lead, papers }: { lead: string; papers: Paper[] }) {
  if (papers.length === 0) return null
  return (
    <>
      <p>{lead}</p>
      <ul className={styles.list}>
        {papers.map(({ name, label }) => (
          <li key={name}>
            <strong>{label}</strong>
          </li>
        ))}
      </ul>
    </>
  )
}

/** The papers come first, so that nobody types a whole form before learning that they left one at home. */
export function PapersNeeded({ form: { papers, refusedCount } }: { form: FormModel }) {
  const { t } = useTranslation()
  const required = papers.filter((paper) => paper.required)
  return (
    <>
      {refusedCount > 0 && <Notice tone="warning">{t('forms.start.refused')}</Notice>}
      {papers.length > 0 && <NoPapersNotice />}
      <Card>
        <h2>{t('forms.start.needed')}</h2>
        {required.length === 0 && <p>{t('forms.start.noneRequired')}</p>}
        <PaperList lead={t('forms.start.required')} papers={required} />
        <PaperList lead={t('forms.start.optional')} papers={papers.filter((paper) => !paper.required)} />
        <Muted>{t('forms.start.reassurance')}</Muted>
      </Card>
    </>
  )
}
