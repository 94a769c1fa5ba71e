import type { ReactNode } from 'react'
import { create } from 'zustand'
import type { InputOf, MethodName, OutputOf } from '../../shared/contract'
import type { Failure, Result } from '../../shared/result'
import { showAlert } from './alert-queue'
import type { Call } from './bridge'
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

/** A call that the person waits for: under the "Please wait" overlay, with an alert if it fails. */
export type Act = <Name extends MethodName>(
  name: Name,
  input: InputOf<Name>,
  onFailure?: (failure: Failure) => void,
) => Promise<Result<OutputOf<Name>>>

export function createAct(call: Call): Act {
  return (name, input, onFailure = alertFailure) =>
    waitFor(async () => {
      const result = await call(name, input)
      if (!result.ok && !isSilent(result.failure)) onFailure(result.failure)
      return result
    })
}
