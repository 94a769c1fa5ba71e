import { create } from 'zustand'
import type { InputOf, MethodName, OutputOf } from '../../shared/contract'
import type { Failure, Result } from '../../shared/result'
import { showAlert } from './alert-queue'
import type { Call } from './bridge'
import { describeFailure, isSilent } from './failure-text'

export const useWaiting = create(() => ({ calls: 0 }))

export function alertFailure(failure: Failure) {
  void showAlert({ message: describeFailure(failure) })
}

/** A call that the person waits for: under the "Please wait" overlay, with an alert if it fails. */
export type Act = <Name extends MethodName>(
  name: Name,
  input: InputOf<Name>,
  onFailure?: (failure: Failure) => void,
) => Promise<Result<OutputOf<Name>>>

export function createAct(call: Call): Act {
  return async (name, input, onFailure = alertFailure) => {
    useWaiting.setState(({ calls }) => ({ calls: calls + 1 }))
    try {
      const result = await call(name, input)
      if (!result.ok && !isSilent(result.failure)) onFailure(result.failure)
      return result
    } finally {
      useWaiting.setState(({ calls }) => ({ calls: calls - 1 }))
    }
  }
}
