// Main holds back a filing that may be a duplicate. This side says why, and asks whether to send it all the same.
import { t } from 'i18next'
import { fail, type Failure, type Result } from '../../../shared/result'
import { alertFailure } from '../../platform/act'
import { showAlert } from '../../platform/alert-queue'
import { dropDraft, keepDraft, useDraft } from '../../platform/drafts'

/** What main found out about a filing whose answer was lost. */
export type LostAnswer = Extract<Failure, { kind: 'unconfirmed' | 'not-recorded' | 'already-filed' }>

/** The screen that files: `form 4`, `certificate`, `reply 17` or `support`. */
type Place = string

declare module '../../platform/drafts' {
  interface Drafts {
    [place: `lost answer of ${Place}`]: LostAnswer
  }
}

const isLostAnswer = (failure: Failure): failure is LostAnswer =>
  failure.kind === 'unconfirmed' || failure.kind === 'not-recorded' || failure.kind === 'already-filed'

export const isHeldBack = (failure: Failure) =>
  failure.kind === 'already-filed' || (failure.kind === 'unconfirmed' && failure.heldBack === true)

export const useLostAnswer = (place: Place) => useDraft(`lost answer of ${place}`)

export const forgetLostAnswer = (place: Place) => dropDraft(`lost answer of ${place}`)

/** For `act`, on a screen that tells of a lost answer in a notice of its own. */
export function alertUnlessLost(failure: Failure) {
  if (!isLostAnswer(failure)) alertFailure(failure)
}

function warningOf(failure: Failure) {
  if (failure.kind !== 'already-filed') return t('requests.resend.unknown')
  return failure.number ? t('requests.resend.filedAs', { number: failure.number }) : t('requests.resend.filed')
}

const confirmResend = (failure: Failure) =>
  showAlert({
    title: t('requests.resend.title'),
    message: warningOf(failure),
    confirmLabel: t('requests.resend.confirm'),
    dismissLabel: t('common.cancel'),
  })

export async function sendOnce<Value>(
  place: Place,
  send: (resend: boolean) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  async function attempt(resend: boolean) {
    const result = await send(resend)
    if (result.ok) forgetLostAnswer(place)
    else if (isLostAnswer(result.failure)) keepDraft(`lost answer of ${place}`, result.failure)
    return result
  }

  const first = await attempt(false)
  if (first.ok || !isHeldBack(first.failure)) return first
  return (await confirmResend(first.failure)) ? attempt(true) : fail('cancelled')
}
