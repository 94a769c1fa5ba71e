// The whole bridge. The preload, the gate and the renderer's types all derive from this table.
// The renderer imports only types from this folder (`invalidates.ts` aside), which keeps zod out of its bundle.
import type { Result } from '../result'
import { accountMethods } from './account'
import { addressMethods } from './addresses'
import { announcementMethods } from './announcements'
import { attachmentMethods } from './attachments'
import { certificateMethods } from './certificate'
import { citizenSideMethods, type CitizenSideEvents } from './citizen-side'
import { demoMethods } from './demo'
import { documentMethods } from './documents'
import { formMethods } from './forms'
import type { Method } from './method'
import { guideMethods } from './guide'
import { helpMethods } from './help'
import { legalMethods } from './legal'
import { paymentMethods, type PaymentEvents } from './payments'
import { recoveryMethods } from './recovery'
import { registrationMethods } from './registration'
import { requestMethods } from './requests'
import { scanningMethods, type ScanningEvents } from './scanning'
import { sessionMethods } from './session'
import { sourceMethods } from './sources'
import { speechMethods } from './speech'
import { staffMethods } from './staff'
import { terminalMethods, type TerminalEvents } from './terminal'
import { visitMethods, type VisitEvents } from './visit'

export const contract = {
  ...accountMethods,
  ...addressMethods,
  ...announcementMethods,
  ...attachmentMethods,
  ...certificateMethods,
  ...citizenSideMethods,
  ...demoMethods,
  ...documentMethods,
  ...guideMethods,
  ...helpMethods,
  ...formMethods,
  ...legalMethods,
  ...paymentMethods,
  ...recoveryMethods,
  ...registrationMethods,
  ...requestMethods,
  ...scanningMethods,
  ...sessionMethods,
  ...sourceMethods,
  ...speechMethods,
  ...staffMethods,
  ...terminalMethods,
  ...visitMethods,
}

/** What main tells the page without being asked. */
export type Events = CitizenSideEvents & PaymentEvents & ScanningEvents & TerminalEvents & VisitEvents

type Contract = typeof contract
export type MethodName = keyof Contract
export type EventName = keyof Events
export type InputOf<Name extends MethodName> = Contract[Name] extends Method<infer Input, unknown> ? Input : never
export type OutputOf<Name extends MethodName> = Contract[Name] extends Method<unknown, infer Output> ? Output : never

export type BridgeMethods = { [Name in MethodName]: (input: InputOf<Name>) => Promise<Result<OutputOf<Name>>> }

export interface BridgeEvents {
  /** Returns the function that stops listening. */
  on<Name extends EventName>(name: Name, listener: (payload: Events[Name]) => void): () => void
}
