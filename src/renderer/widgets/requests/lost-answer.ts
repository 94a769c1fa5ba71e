// What a screen remembers of a filing that may have arrived, so that it can show it in a notice.
import type { Failure, Result } from '../../../shared/result'
import type { EarlierSending } from '../../../shared/sending'
import { alertFailure } from '../../platform/act'
import { dropDraft, getDraft, keepDraft, useDraft } from '../../platform/drafts'

export interface LostAnswer {
  earlier: EarlierSending
  /** The backend's, if it gave any. */
  messages?: string[]
}

/** The screen that files: `form 4`, `certificate`, `reply 17` or `support`. */
type Place = string

declare module '../../platform/drafts' {
  interface Drafts {
    [place: `lost answer of ${Place}`]: LostAnswer
  }
}

export const useLostAnswer = (place: Place) => useDraft(`lost answer of ${place}`)

export const forgetLostAnswer = (place: Place) => dropDraft(`lost answer of ${place}`)

/** The person is changing their answers, so what was sent earlier can no longer be taken to be the same. */
export function noteChangedDraft(place: Place) {
  const lost = getDraft(`lost answer of ${place}`)
  if (lost?.earlier.isSame)
    keepDraft(`lost answer of ${place}`, { ...lost, earlier: { ...lost.earlier, isSame: false } })
}

/** For `act`, on a screen that tells of a lost answer in a notice of its own. */
export function alertUnlessLost(failure: Failure) {
  if (!('earlier' in failure)) alertFailure(failure)
}

export function noteLostAnswer<Value>(place: Place, result: Result<Value>) {
  if (result.ok) forgetLostAnswer(place)
  else if ('earlier' in result.failure && result.failure.earlier && result.failure.earlier.state !== 'unchecked') {
    keepDraft(`lost answer of ${place}`, { ...result.failure, earlier: result.failure.earlier })
  }
  return result
}
