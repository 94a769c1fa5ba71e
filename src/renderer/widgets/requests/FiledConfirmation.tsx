import { CheckmarkCircleFilled } from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Filed } from '../../../shared/contract/requests'
import { usePlatform } from '../../platform/provider'
import { useRead } from '../../platform/reads'
import { Muted, Row } from '../../ui/layout'
import { SlipButtons } from '../documents/SlipButtons'
import styles from './FiledConfirmation.module.css'
import { useOfficeName } from '../../platform/office'

interface Props {
  filed: Filed
  subject: string
  /** For the slip: the papers that went with it, and the required ones that did not. */
  papers?: Record<'attached' | 'stillToSend', string[]>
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
export function FiledConfirmation({ filed, subject, papers }: Props) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const office = useOfficeName()
  const registration = useRegistration(filed)
  const number = registration ?? filed.number
  const numberLabel = t(registration ? 'documents.confirmation.registration' : 'documents.confirmation.number')

  function makeSlip() {
    const wording = {
      office,
      title: t('documents.confirmation.title'),
      number: numberLabel,
      date: t('documents.confirmation.date'),
      applicant: t('documents.confirmation.applicant'),
      subject: t('documents.confirmation.subject'),
      note: t('documents.confirmation.note'),
    }
    const lists = (['attached', 'stillToSend'] as const).map((kind) => ({
      title: t(`documents.confirmation.${kind}`),
      items: papers?.[kind] ?? [],
    }))
    return act('documents.confirmation', { number, subject, papers: lists, wording })
  }

  return (
    <div className={styles.panel}>
      <CheckmarkCircleFilled />
      <p className={styles.subject}>{subject}</p>
      <p>
        {numberLabel} <strong className={styles.number}>{number}</strong>
      </p>
      <p>{t(registration ? 'documents.confirmation.keep' : 'documents.confirmation.noRegistration')}</p>
      {number !== filed.number && <Muted>{t('documents.confirmation.ownId', { id: filed.number })}</Muted>}
      <Row className={styles.slip}>
        <SlipButtons
          make={makeSlip}
          printLabel={t('documents.confirmation.print')}
          showLabel={t('documents.confirmation.show')}
        />
      </Row>
    </div>
  )
}
