import type { ReactNode } from 'react'
import { create } from 'zustand'
import type { InputOf, MethodName, OutputOf } from '../../shared/contract'
import type { Failure, Result } from '../../shared/result'
import { showAlert } from './alert-queue'
import type { Call } from './bridge'
import { confirmRepeat } from './earlier-sending'
import { describeFailure, isSilent } from './failure-text'

export const useWaiting = create<{ calls: number; detail?: ReactNode }>(() => ({ calls: 0 }))

/** Holds the "Please wait" overlay until `work` is over. The overlay shows `detail` under its spinner. */
export async function waitFor<T>(work: () => Promise<T>, detail?: ReactNode): Promise<T> {
  useWaiting.setState((before) => ({ calls: before.calls + 1, detail: detail ?? before.detail }))
  try {
    return await work()
  } finally {
    useWaiting.setState((before) => ({ calls: before.calls - 1, detail: before.calls > 1 ? before.detail : undefined }))
  }
}

export function alertFailure(failure: Failure) {
  void showAlert({ message: describeFailure(failure) })
}

/**
 * A call that the person waits for: under the "Please wait" overlay, with an alert if it fails. If main holds it back as
 * a possible duplicate, the person is asked, and a no is not reported as a failure.
 */
export type Act = <Name extends MethodName>(
  name: Name,
  input: InputOf<Name>,
  onFailure?: (failure: Failure) => void,
) => Promise<Result<OutputOf<Name>>>

export function createAct(call: Call): Act {
  const act: Act = async (name, input, onFailure = alertFailure) => {
    const result = await waitFor(async () => {
      const answer = await call(name, input)
      if (!answer.ok && answer.failure.kind !== 'held-back' && !isSilent(answer.failure)) onFailure(answer.failure)
      return answer
    })
    if (result.ok || result.failure.kind !== 'held-back') return result
    const { earlier } = result.failure
    const isAgreed =
      (await confirmRepeat(earlier)) && (await act('sending.repeat', { questionId: earlier.questionId })).ok
    return isAgreed ? act(name, input, onFailure) : result
  }
  return act
}
