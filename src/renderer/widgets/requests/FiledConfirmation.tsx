import { Button } from '@fluentui/react-components'
import { CheckmarkCircleFilled, DocumentRegular } from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { HeldDocument } from '../../../shared/contract/documents'
import { usePlatform } from '../../platform/provider'
import { DocumentViewer } from '../documents/DocumentViewer'
import { PrintButton } from '../documents/PrintButton'
import styles from './FiledConfirmation.module.css'
import { useOfficeName } from '../../platform/office'

interface Props {
  /** Empty or null when the backend gave none. */
  number: string | null | undefined
  subject: string
}

/** Ends anything that was filed: its number, large, and the slip to take home. */
export function FiledConfirmation({ number, subject }: Props) {
  const { t } = useTranslation()
  const { act, terminal } = usePlatform()
  const office = useOfficeName()
  const [shown, setShown] = useState<HeldDocument>()

  async function makeSlip() {
    const wording = {
      office,
      title: t('documents.confirmation.title'),
      number: t('documents.confirmation.number'),
      date: t('documents.confirmation.date'),
      applicant: t('documents.confirmation.applicant'),
      subject: t('documents.confirmation.subject'),
      note: t('documents.confirmation.note'),
    }
    const slip = await act('documents.confirmation', { number: number ?? '', subject, wording })
    return slip.ok ? slip.value : undefined
  }

  return (
    <div className={styles.panel}>
      <CheckmarkCircleFilled />
      <p className={styles.subject}>{subject}</p>
      {number && (
        <p>
          {t('documents.confirmation.number')} <strong className={styles.number}>{number}</strong>
        </p>
      )}
      <p>{t(number ? 'documents.confirmation.keep' : 'documents.confirmation.noNumber')}</p>
      {terminal.devices.printer ? (
        <PrintButton document={makeSlip} label={t('documents.confirmation.print')} />
      ) : (
        <Button icon={<DocumentRegular />} onClick={() => void makeSlip().then(setShown)}>
          {t('documents.confirmation.show')}
        </Button>
      )}
      {shown && <DocumentViewer document={shown} onClose={() => setShown(undefined)} />}
    </div>
  )
}
