import { Button } from '@fluentui/react-components'
import { SendRegular } from '@fluentui/react-icons'
import { useEffect } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { Attachment } from '../../../shared/contract/attachments'
import { usePlatform } from '../../platform/provider'
import { getDraft, keepDraft } from '../../platform/drafts'
import { toast } from '../../platform/toast-list'
import { noteUnsentDraft } from '../../platform/unsent-work'
import { AttachmentField } from '../../widgets/attachments/AttachmentField'
import { useTakesPapers } from '../../widgets/attachments/available-sources'
import { NoPapersNotice } from '../../widgets/attachments/NoPapersNotice'
import { asTitle } from '../../widgets/attachments/paper-names'
import { Form } from '../../ui/fields/Form'
import { TextAreaField, TextField } from '../../ui/fields/TextField'
import { Card, Row } from '../../ui/layout'
import { LostAnswerNotice, type Found } from '../../widgets/requests/LostAnswerNotice'
import { alertUnlessLost, noteChangedDraft, noteLostAnswer } from '../../widgets/requests/lost-answer'
import { withPaperNamed } from './reply-paper'

interface Reply {
  text: string
  files: Attachment[]
  /** Which paper the files are. */
  paper: string
}

const BLANK: Reply = { text: '', files: [], paper: '' }

declare module '../../platform/drafts' {
  interface Drafts {
    [request: `reply ${string}`]: Reply
  }
}

export function ReplyForm({ requestId }: { requestId: string }) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const form = useForm<Reply>({ defaultValues: getDraft(`reply ${requestId}`) ?? BLANK })
  const place = `reply ${requestId}`
  useEffect(() => () => keepDraft(`reply ${requestId}`, form.getValues()), [form, requestId])
  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback({ values }) {
          noteUnsentDraft(place, values.text.trim() !== '' || values.files.length > 0)
          noteChangedDraft(place)
        },
      }),
    [form, place],
  )

  const takesPapers = useTakesPapers()
  const hasFiles = form.watch('files').length > 0
  useEffect(() => {
    if (hasFiles) form.clearErrors('text')
  }, [form, hasFiles])

  function finish(message: string) {
    form.reset(BLANK)
    noteUnsentDraft(place, false)
    toast(message)
  }

  function onFound({ isSame }: Found) {
    if (isSame) finish(t('sending.reply.found'))
    else toast(t('sending.reply.foundOther'), 'info')
  }

  async function send({ text, files, paper }: Reply) {
    const ids = files.map(({ id }) => id)
    const title = asTitle(paper)
    // Also with no title, which takes back one that was typed and then erased.
    if (hasFiles && !(await act('attachments.join', { ids, title })).ok) return
    const reply = { id: requestId, text: hasFiles ? withPaperNamed(text, paper.trim()) : text, attachmentIds: ids }
    if (noteLostAnswer(place, await act('requests.reply', reply, alertUnlessLost)).ok) finish(t('requests.reply.sent'))
  }

  return (
    <Card>
      <h2>{t('requests.reply.title')}</h2>
      <LostAnswerNotice place={place} of="reply" onFound={onFound} />
      <NoPapersNotice />
      <Form short form={form} onSubmit={send}>
        <TextAreaField
          name="text"
          label={t('requests.reply.text')}
          hint={takesPapers ? t('requests.reply.textHint') : undefined}
          mayBeBlank={hasFiles}
        />
        {takesPapers && (
          <AttachmentField name="files" label={t('requests.reply.file')} paper={form.watch('paper')} optional />
        )}
        {hasFiles && (
          <TextField name="paper" label={t('requests.reply.paper')} hint={t('requests.reply.paperHint')} optional />
        )}
        <Row>
          <Button appearance="primary" type="submit" icon={<SendRegular />}>
            {t('requests.reply.send')}
          </Button>
        </Row>
      </Form>
    </Card>
  )
}
