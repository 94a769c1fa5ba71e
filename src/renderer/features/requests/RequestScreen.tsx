import { ArrowLeftRegular } from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useParams } from 'react-router-dom'
import type { RequestThread } from '../../../shared/contract/requests'
import { displayDateTime } from '../../../shared/dates'
import { paths } from '../../platform/paths'
import { useRead } from '../../platform/reads'
import { Card, Facts, Row } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Loaded } from '../../widgets/Loaded'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { StatusBadge } from '../../widgets/requests/StatusBadge'
import { Conversation } from './Conversation'
import { RESUME } from './list-view'
import { ReplyForm } from './ReplyForm'

function Thread({ thread }: { thread: RequestThread }) {
  const { t } = useTranslation()
  const facts = [
    { label: t('requests.status'), value: <StatusBadge request={thread} /> },
    { label: t('requests.one.number'), value: thread.number },
    { label: t('documents.confirmation.number'), value: thread.id !== thread.number && thread.id },
    { label: t('requests.one.applicant'), value: thread.applicant },
    { label: t('requests.one.filed'), value: displayDateTime(thread.created) },
    { label: t('requests.one.updated'), value: displayDateTime(thread.updated) },
  ]
  const last = thread.messages.at(-1)
  const fromOffice = last?.from === 'office' ? last : undefined
  // The reply box stays where it was when the request opened, also after a reply has been sent.
  const [isReplyFirst] = useState(fromOffice !== undefined)
  const leading = isReplyFirst ? fromOffice : undefined
  const history = thread.messages.filter((message) => message !== leading)
  const replyForm = <ReplyForm requestId={thread.id} />
  return (
    <>
      {leading && <Conversation title={t('requests.one.lastMessage')} messages={[leading]} />}
      {isReplyFirst && replyForm}
      <Card>
        <Facts facts={facts} />
      </Card>
      {(history.length > 0 || !leading) && <Conversation title={t('requests.one.history')} messages={history} />}
      {!isReplyFirst && replyForm}
    </>
  )
}

export default function RequestScreen() {
  const { t } = useTranslation()
  const { id = '' } = useParams()
  const read = useRead('requests.open', { id }, { gcTime: 0 })
  const failure = read.error?.failure.kind
  const isMissing = !read.data && (failure === 'not-found' || failure === 'invalid-input')
  return (
    <Page title={read.data?.subject || t('requests.noSubject')} step={id}>
      <Row>
        <LinkButton to={paths.requests} state={RESUME} icon={<ArrowLeftRegular />}>
          {t('requests.one.back')}
        </LinkButton>
      </Row>
      {isMissing ? (
        <Notice tone="error">{t('requests.one.missing')}</Notice>
      ) : (
        <Loaded read={read}>{(thread) => <Thread key={id} thread={thread} />}</Loaded>
      )}
    </Page>
  )
}
