import { CheckmarkCircleFilled } from '@fluentui/react-icons'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Filed } from '../../../shared/contract/requests'
import { usePlatform } from '../../platform/provider'
import { useRead } from '../../platform/reads'
import { Muted, Row } from '../../ui/layout'
import { SlipButtons } from '../documents/SlipButtons'
import { SpokenSlip } from '../documents/SpokenSlip'
import { QrCode } from '../office/QrCode'
import { useFollowUp } from './follow-up'
import styles from './FiledConfirmation.module.css'
import { useOfficeName } from '../../platform/office'

interface Props {
  filed: Filed
  subject: string
  /** The vehicles or properties that it is about. */
  about?: string[]
  /** For the slip: the papers that went with it, and the required ones that did not. */
  papers?: Record<'attached' | 'stillToSend', string[]>
  /** What ends the job. It comes before the QR code, so that the way out is on the first screenful. */
  children: ReactNode
}

const REGISTRATION_POLL_MS = 10_000

const MAX_ASSETS_NAMED = 20

/** The number that the clerks go by, and the request's id. If the backend had given no number yet, it is asked until it has. */
function useRegistration(filed: Filed) {
  // The backend answers a filing with the id or with the registration number, so one that differs from that is the id.
  const isId = filed.registration !== undefined && filed.registration !== filed.number
  const [known, setKnown] = useState<{ number?: string; id?: string }>({
    number: filed.registration,
    id: isId ? filed.number : undefined,
  })
  const recent = useRead('requests.recent', {}, { enabled: !known.number, refetchInterval: REGISTRATION_POLL_MS }).data
  const listed = recent?.find(({ id, number }) => id === filed.number || number === filed.number)
  if (!known.number && listed?.number) setKnown(listed)
  return { registration: known.number, id: known.id ?? listed?.id }
}

/** Ends anything that was filed: its number, large, and the slip to take home. */
export function FiledConfirmation({ filed, subject, about = [], papers, children }: Props) {
  const { t } = useTranslation()
  const { act, call } = usePlatform()
  const office = useOfficeName()
  const { registration, id } = useRegistration(filed)
  const number = registration ?? filed.number
  const numberLabel = t(registration ? 'documents.confirmation.registration' : 'documents.confirmation.number')
  const followUp = useFollowUp(number, id)
  const unnamed = about.length - MAX_ASSETS_NAMED
  const named =
    unnamed > 0 ? [...about.slice(0, MAX_ASSETS_NAMED), t('certificate.debts.more', { number: unnamed })] : about

  function slipInput() {
    const wording = {
      office,
      title: t('documents.confirmation.title'),
      number: numberLabel,
      date: t('documents.confirmation.date'),
      applicant: t('documents.confirmation.applicant'),
      subject: t('documents.confirmation.subject'),
      about: t('office.about'),
      note: t('documents.confirmation.note'),
    }
    const lists = (['attached', 'stillToSend'] as const).map((kind) => ({
      title: t(`documents.confirmation.${kind}`),
      items: papers?.[kind] ?? [],
    }))
    return { number, subject, about: named, papers: lists, followUp, wording }
  }

  return (
    <>
      <div className={styles.panel}>
        <CheckmarkCircleFilled />
        {/* The registration number may come after the page has been read aloud. */}
        <p aria-live="polite">
          {numberLabel} <strong className={styles.number}>{number}</strong>
        </p>
        <p className={styles.subject}>{subject}</p>
        {about.length === 1 && <p>{about[0]}</p>}
        <p>{t(registration ? 'documents.confirmation.keep' : 'documents.confirmation.noRegistration')}</p>
        <Row className={styles.slip}>
          <SlipButtons
            make={() => act('documents.confirmation', slipInput())}
            printLabel={t('documents.confirmation.print')}
            showLabel={t('documents.confirmation.show')}
          />
        </Row>
        {number !== filed.number && (
          <Muted className={styles.ownId}>{t('documents.confirmation.ownId', { id: filed.number })}</Muted>
        )}
      </div>
      {children}
      {followUp && (
        <QrCode address={followUp.address} name={t('office.followUp.code')}>
          {followUp.text}
        </QrCode>
      )}
      <SpokenSlip key={number} make={() => call('documents.confirmation', slipInput())} />
    </>
  )
}
