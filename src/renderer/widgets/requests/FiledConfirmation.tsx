import { Button } from '@fluentui/react-components'
import { CheckmarkCircleFilled, DocumentRegular } from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { HeldDocument } from '../../../shared/contract/documents'
import type { Filed } from '../../../shared/contract/requests'
import { usePlatform } from '../../platform/provider'
import { useRead } from '../../platform/reads'
import { Muted } from '../../ui/layout'
import { DocumentViewer } from '../documents/DocumentViewer'
import { PrintButton } from '../documents/PrintButton'
import styles from './FiledConfirmation.module.css'
import { useOfficeName } from '../../platform/office'

interface Props {
  filed: Filed
  subject: string
}

const REGISTRATION_POLL_MS = 10_000

/** The number that the clerks go by. If the backend had given none yet, it is asked for until it has. */
function useRegistration(filed: Filed) {
  const [known, setKnown] = useState(filed.registration)
  const recent = useRead('requests.recent', {}, { enabled: !known, refetchInterval: REGISTRATION_POLL_MS }).data
  const listed = recent?.find(({ id, number }) => id === filed.number || number === filed.number)?.number
  if (!known && listed) setKnown(listed)
  return known
}

/** Ends anything that was filed: its number, large, and the slip to take home. */
export function FiledConfirmation({ filed, subject }: Props) {
  const { t } = useTranslation()
  const { act, terminal } = usePlatform()
  const office = useOfficeName()
  const registration = useRegistration(filed)
  const number = registration ?? filed.number
  const numberLabel = t(registration ? 'documents.confirmation.registration' : 'documents.confirmation.number')
  const [shown, setShown] = useState<HeldDocument>()

  async function makeSlip() {
    const wording = {
      office,
      title: t('documents.confirmation.title'),
      number: numberLabel,
      date: t('documents.confirmation.date'),
      applicant: t('documents.confirmation.applicant'),
      subject: t('documents.confirmation.subject'),
      note: t('documents.confirmation.note'),
    }
    const slip = await act('documents.confirmation', { number, subject, wording })
    return slip.ok ? slip.value : undefined
  }

  return (
    <div className={styles.panel}>
      <CheckmarkCircleFilled />
      <p className={styles.subject}>{subject}</p>
      <p>
        {numberLabel} <strong className={styles.number}>{number}</strong>
      </p>
      {filed.wasFound && <p>{t('documents.confirmation.found', { number })}</p>}
      <p>{t(registration ? 'documents.confirmation.keep' : 'documents.confirmation.noRegistration')}</p>
      {number !== filed.number && <Muted>{t('documents.confirmation.ownId', { id: filed.number })}</Muted>}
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
