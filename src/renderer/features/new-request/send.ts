import { t } from 'i18next'
import { fail, type Failure, type Result } from '../../../shared/result'
import { refresh } from '../../app/reads'
import { act, alertFailure } from '../../ui/feedback/act'
import { showAlert } from '../../ui/feedback/alert-queue'
import type { Draft } from './draft'

const confirmResend = () =>
  showAlert({
    title: t('forms.unconfirmed.askTitle'),
    message: t('forms.unconfirmed.ask'),
    confirmLabel: t('forms.unconfirmed.confirm'),
    dismissLabel: t('common.cancel'),
  })

function report(failure: Failure) {
  if (failure.kind !== 'unconfirmed') alertFailure(failure)
}

/** Files the draft. A failure is shown in an alert, except `unconfirmed`, which has to stay on the page. */
export async function send(copyId: string, draft: Draft, resend: boolean): Promise<Result<{ number: string }>> {
  if (resend && !(await confirmResend())) return fail('cancelled')
  const files = Object.entries(draft.files).map(([name, attached]) => [name, attached?.map(({ id }) => id)] as const)
  const result = await act('forms.file', { ...draft, files: Object.fromEntries(files), copyId, resend }, report)
  if (result.ok || result.failure.kind === 'unconfirmed') void refresh('requests.list')
  return result
}
