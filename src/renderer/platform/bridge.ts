import type { BridgeEvents, BridgeMethods, InputOf, Invalidations, MethodName, OutputOf } from '../../shared/contract'
import type { Result } from '../../shared/result'

/** What the preload exposes as `window.dgitl`, and what a component test fakes. */
export type Bridge = BridgeMethods & BridgeEvents & { invalidations: Invalidations }

/** A call with no overlay and no alert. Screens mostly want `useRead` or `act`. */
export type Call = <Name extends MethodName>(name: Name, input: InputOf<Name>) => Promise<Result<OutputOf<Name>>>
