import { Button } from '@fluentui/react-components'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Attachment } from '../../../shared/contract/attachments'
import { displayDateTime } from '../../../shared/dates'
import { paths } from '../../platform/paths'
import { usePlatform } from '../../platform/provider'
import { Card, Row } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { Finished } from '../Finished'
import { FiledConfirmation } from './FiledConfirmation'
import type { Found } from './LostAnswerNotice'

interface UnsentPaper {
  label: string
  files: Attachment[]
}

function PaperOffer({ requestId, label, files }: UnsentPaper & { requestId: string }) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const [isSent, setSent] = useState(false)
  const reply = { id: requestId, text: label, attachmentIds: files.map(({ id }) => id) }
  if (isSent) return <Notice tone="success">{t('sending.found.paperSent', { label })}</Notice>
  return (
    <Row>
      <Button onClick={() => void act('requests.reply', reply).then(({ ok }) => setSent(ok))}>
        {t('sending.found.sendPaper', { label })}
      </Button>
    </Row>
  )
}

interface Props extends Found {
  /** Those in the draft. */
  papers?: UnsentPaper[]
  onBack: () => void
}

/** A request that the person has found in the list. All that is said of it comes from there, and none from the draft. */
export function FoundRequest({ row, isSame, papers = [], onBack }: Props) {
  const { t } = useTranslation()
  const filed = { number: row.id, ...(row.number && { registration: row.number }) }
  const date = displayDateTime(row.date)
  const subject = [row.text || t('requests.noSubject'), date && t('requests.filedOn', { date })]
    .filter(Boolean)
    .join(', ')
  return (
    <Page title={t('sending.found.title')} step="found" narrow>
      <FiledConfirmation filed={filed} subject={subject}>
        {!isSame && (
          <Card>
            <h2>{t('sending.found.notSent')}</h2>
            <p>{t(papers.length > 0 ? 'sending.found.offerPapers' : 'sending.found.offerReply')}</p>
            {papers.map((paper) => (
              <PaperOffer key={paper.label} requestId={row.id} {...paper} />
            ))}
          </Card>
        )}
        {(isSame || papers.length === 0) && <Finished />}
      </FiledConfirmation>
      <Row>
        <LinkButton to={paths.request(encodeURIComponent(row.id))}>{t('sending.found.open')}</LinkButton>
        {!isSame && <Button onClick={onBack}>{t('sending.found.back')}</Button>}
      </Row>
    </Page>
  )
}
