import { useState } from 'react'
import { useFormContext } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { Attachment } from '../../../shared/contract/attachments'
import { done, type Failure, type Result } from '../../../shared/result'
import { describeFailure, isSilent } from '../../platform/failure-text'
import { usePlatform } from '../../platform/provider'
import { toast } from '../../platform/toast-list'
import { withProgress } from './SlowWork'
import { reportUploadFailure, upload } from './upload'

export type AttachmentValues = Record<string, Attachment[] | undefined>

interface Options {
  name: string
  /** The name of the paper, which a joined file takes. */
  title?: string
  /** Its files are sent as one PDF. */
  joined: boolean
  onChange: (files: Attachment[]) => void
}

/** What can be done to a field's list of attachments, and what last went wrong with it. */
export function useAttachments({ name, title, joined, onChange }: Options) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const { getValues } = useFormContext<AttachmentValues>()
  // A toast or an alert goes away. Without a note on the field, the form would then look complete.
  const [refused, setRefused] = useState<{ name: string; failure: Failure }[]>([])
  const current = () => getValues(name) ?? []

  function noteRefused(fileName: string, failure: Failure) {
    if (isSilent(failure)) return
    setRefused((earlier) => [...earlier.filter((file) => file.name !== fileName), { name: fileName, failure }])
  }

  /** Files that cannot be joined are refused now, and not when the form is sent. */
  async function change(files: Attachment[]): Promise<Result<unknown>> {
    if (joined && files.length > 1) {
      const pdf = await act('attachments.join', { ids: files.map(({ id }) => id), title })
      if (!pdf.ok) return pdf
    }
    onChange(files)
    return done
  }

  async function append(attachment: Attachment): Promise<Result<unknown>> {
    const changed = await change([...current(), attachment])
    if (!changed.ok) return changed
    toast(t('common.attachments.added'))
    return done
  }

  async function add(attachment: Attachment) {
    setRefused([])
    const added = await withProgress(() => append(attachment))
    if (!added.ok) noteRefused(attachment.name, added.failure)
  }

  function uploadEach(chosen: File[]) {
    setRefused([])
    return withProgress(async () => {
      for (const file of chosen) {
        const uploaded = await upload(act, file)
        const added = uploaded.ok ? await append(uploaded.value) : uploaded
        if (added.ok) continue
        if (added.failure.kind === 'cancelled') return
        noteRefused(file.name, added.failure)
      }
    })
  }

  const turn = ({ id }: Attachment) =>
    withProgress(async () => {
      const turned = await act('attachments.turn', { id }, reportUploadFailure)
      if (turned.ok) await change(current().map((file) => (file.id === id ? turned.value : file)))
    })

  function remove({ id }: Attachment) {
    setRefused([])
    onChange(current().filter((file) => file.id !== id))
  }

  const reasonFor = (failure: Failure) =>
    failure.kind === 'file' ? describeFailure(failure) : t('sources.attached.tryAgain')
  const problems = refused.map(
    (file) => `${t('sources.attached.refused', { name: file.name })} ${reasonFor(file.failure)}`,
  )
  return { add, uploadEach, turn, remove, noteRefused, problem: problems.length > 0 ? problems.join(' ') : undefined }
}
