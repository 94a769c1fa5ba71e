// Main holds back a filing that follows one in doubt. This side asks the person whether to send it all the same.
import { t } from 'i18next'
import { create } from 'zustand'
import { mayHaveArrived } from '../../../shared/lost-answer'
import { fail, type Failure, type Result } from '../../../shared/result'
import { alertFailure } from '../../platform/act'
import { showAlert } from '../../platform/alert-queue'

// By subject. It outlives screens and dialogs, and goes with the document when the visit ends.
const useDoubts = create<Record<string, number | undefined>>(() => ({}))

/** How many sends of `subject` may have arrived without a confirmation. */
export const useSendsInDoubt = (subject: string) => useDoubts((doubts) => doubts[subject] ?? 0)

/** For `act`, on a screen that tells of a lost answer in a notice of its own. */
export function alertUnlessLost(failure: Failure) {
  if (failure.kind !== 'unconfirmed') alertFailure(failure)
}

const confirmResend = () =>
  showAlert({
    title: t('requests.resend.title'),
    message: t('requests.resend.warning'),
    confirmLabel: t('requests.resend.confirm'),
    dismissLabel: t('common.cancel'),
  })

export async function sendOnce<Value>(
  subject: string,
  send: (resend: boolean) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const inDoubt = useDoubts.getState()[subject] ?? 0
  if (inDoubt > 0 && !(await confirmResend())) return fail('cancelled')
  const result = await send(inDoubt > 0)
  if (result.ok) useDoubts.setState({ [subject]: 0 })
  else if (mayHaveArrived(result.failure)) useDoubts.setState({ [subject]: inDoubt + 1 })
  return result
}
