import { Button } from '@fluentui/react-components'
import { SendRegular } from '@fluentui/react-icons'
import { useEffect } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { create } from 'zustand'
import type { Attachment } from '../../../shared/contract/attachments'
import { refresh } from '../../platform/reads'
import { act } from '../../platform/act'
import { toast } from '../../platform/toast-list'
import { AttachmentField } from '../../widgets/attachments/AttachmentField'
import { Form } from '../../ui/fields/Form'
import { TextAreaField } from '../../ui/fields/TextField'
import { Card, Row } from '../../ui/layout'
import { LostAnswerNotice } from '../../widgets/requests/LostAnswerNotice'
import { alertUnlessLost, sendOnce, useSendsInDoubt } from '../../widgets/requests/send-once'

interface Reply {
  text: string
  files: Attachment[]
}

const BLANK: Reply = { text: '', files: [] }

// By request id. They outlive the screen, so that a look at the list loses nothing, and end with the visit.
const useDrafts = create<Record<string, Reply | undefined>>(() => ({}))

export function ReplyForm({ requestId }: { requestId: string }) {
  const { t } = useTranslation()
  const form = useForm<Reply>({ defaultValues: useDrafts.getState()[requestId] ?? BLANK })
  const subject = `reply ${requestId}`
  const answerLost = useSendsInDoubt(subject) > 0
  useEffect(() => () => useDrafts.setState({ [requestId]: form.getValues() }), [form, requestId])

  async function send({ text, files }: Reply) {
    const reply = { id: requestId, text, attachmentIds: files.map(({ id }) => id) }
    const sent = await sendOnce(subject, (resend) => act('requests.reply', { ...reply, resend }, alertUnlessLost))
    if (sent.ok) {
      form.reset(BLANK)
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
