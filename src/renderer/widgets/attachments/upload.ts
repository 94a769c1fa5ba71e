import { t } from 'i18next'
import type { Attachment } from '../../../shared/contract/attachments'
import { MAX_ATTACHMENT_BYTES } from '../../../shared/limits'
import type { Failure } from '../../../shared/result'
import { alertFailure, type Act } from '../../platform/act'
import { showAlert } from '../../platform/alert-queue'
import { describeFailure } from '../../platform/failure-text'
import { toast } from '../../platform/toast-list'

export function reportUploadFailure(failure: Failure) {
  const failed = t('common.attachments.failed')
  if (failure.kind === 'unreachable' || failure.kind === 'timeout') toast(failed, 'error')
  else if (failure.kind === 'unexpected') void showAlert({ message: failed })
  else if (failure.kind === 'rejected') void showAlert({ message: `${failed}\n${describeFailure(failure)}` })
  else alertFailure(failure)
}

/** Undefined if it failed, which the person has then been told. */
export async function upload(act: Act, file: File): Promise<Attachment | undefined> {
  // Main checks this too; asking here first keeps a huge file from being read at all.
  if (file.size > MAX_ATTACHMENT_BYTES) return void alertFailure({ kind: 'file', problem: 'too-large' })
  const content = await file.arrayBuffer().catch(() => undefined)
  if (!content) return void alertFailure({ kind: 'file', problem: 'unreadable' })
  const result = await act(
    'attachments.upload',
    { name: file.name, bytes: new Uint8Array(content) },
    reportUploadFailure,
  )
  return result.ok ? result.value : undefined
}
