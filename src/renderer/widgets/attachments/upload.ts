import { t } from 'i18next'
import type { Attachment } from '../../../shared/contract/attachments'
import { MAX_PAPER_BYTES } from '../../../shared/limits'
import { fail, type Failure, type FileProblem, type Result } from '../../../shared/result'
import { alertFailure, type Act } from '../../platform/act'
import { showAlert } from '../../platform/alert-queue'
import { describeFailure } from '../../platform/failure-text'
import { toast } from '../../platform/toast-list'

/** An upload whose answer was lost has simply failed: an uploaded file has no effect until a form refers to it. */
const LINE_FAILURES = new Set<Failure['kind']>(['unreachable', 'timeout', 'unconfirmed'])

export function reportUploadFailure(failure: Failure) {
  const failed = t('common.attachments.failed')
  if (LINE_FAILURES.has(failure.kind)) toast(failed, 'error')
  else if (failure.kind === 'unexpected') void showAlert({ message: failed })
  else if (failure.kind === 'rejected') void showAlert({ message: `${failed}\n${describeFailure(failure)}` })
  else alertFailure(failure)
}

function refuse(problem: FileProblem) {
  const refused = fail({ kind: 'file', problem })
  alertFailure(refused.failure)
  return refused
}

/** If it fails, the person has been told. */
export async function upload(act: Act, file: File): Promise<Result<Attachment>> {
  // Main checks this too; asking here first keeps a huge file from being read at all.
  if (file.size > MAX_PAPER_BYTES) return refuse('too-large-to-open')
  const content = await file.arrayBuffer().catch(() => undefined)
  if (!content) return refuse('unreadable')
  return act('attachments.upload', { name: file.name, bytes: new Uint8Array(content) }, reportUploadFailure)
}
