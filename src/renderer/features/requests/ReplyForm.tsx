import { Button } from '@fluentui/react-components'
import { SendRegular } from '@fluentui/react-icons'
import { useState } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { Attachment } from '../../../shared/contract/attachments'
import { refresh } from '../../app/reads'
import { act } from '../../ui/feedback/act'
import { toast } from '../../ui/feedback/toast-list'
import { AttachmentField } from '../../ui/fields/AttachmentField'
import { Form } from '../../ui/fields/Form'
import { TextAreaField } from '../../ui/fields/TextField'
import { Card, Row } from '../../ui/layout'
import { alertUnlessLost, confirmResend, LostAnswerNotice } from '../../ui/requests/lost-answer'

interface Reply {
  text: string
  files: Attachment[]
}

export function ReplyForm({ requestId }: { requestId: string }) {
  const { t } = useTranslation()
  const form = useForm<Reply>({ defaultValues: { text: '', files: [] } })
  const [answerLost, setAnswerLost] = useState(false)

  async function send({ text, files }: Reply) {
    if (answerLost && !(await confirmResend())) return
    const reply = { id: requestId, text, attachmentIds: files.map(({ id }) => id) }
    const sent = await act('requests.reply', reply, alertUnlessLost)
    if (!sent.ok && sent.failure.kind !== 'unconfirmed') return
    setAnswerLost(!sent.ok)
    if (sent.ok) {
      form.reset()
      toast(t('requests.reply.sent'))
    }
    void refresh('requests.open')
  }

  return (
    <Card>
      <h2>{t('requests.reply.title')}</h2>
      {answerLost && <LostAnswerNotice advice={t('requests.reply.lost')} />}
      <Form short form={form} onSubmit={send}>
        <TextAreaField name="text" label={t('requests.reply.text')} />
        <AttachmentField name="files" label={t('requests.reply.file')} single optional />
        <Row>
          <Button appearance="primary" type="submit" icon={<SendRegular />}>
            {t('requests.reply.send')}
          </Button>
        </Row>
      </Form>
    </Card>
  )
}
