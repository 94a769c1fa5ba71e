import type { BridgeEvents, BridgeMethods, InputOf, MethodName, OutputOf } from '../../shared/contract'
import type { Result } from '../../shared/result'

declare global {
  interface Window {
    dgitl: BridgeMethods & BridgeEvents
  }
}

export const bridge = window.dgitl

const methods: BridgeMethods = bridge

/** A call with no overlay and no alert. Screens mostly want `useRead` or `act`. */
export function call<Name extends MethodName>(name: Name, input: InputOf<Name>): Promise<Result<OutputOf<Name>>> {
  return methods[name](input)
}
