// The whole bridge. The preload, the gate and the renderer's types all derive from this table.
// The renderer imports only types from this folder, which keeps zod out of its bundle.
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
import type { Invalidation, Method, Purpose } from './method'
import { guideMethods } from './guide'
import { helpMethods } from './help'
import { legalMethods } from './legal'
import { officeMethods, type OfficeEvents } from './office'
import { paymentMethods, type PaymentEvents } from './payments'
import { recoveryMethods } from './recovery'
import { registrationMethods } from './registration'
import { requestMethods } from './requests'
import { scanningMethods, type ScanningEvents } from './scanning'
import { sendingMethods } from './sending'
import { sessionMethods } from './session'
import { sourceMethods } from './sources'
import { speechMethods, type SpeechEvents } from './speech'
import { staffMethods } from './staff'
import { terminalMethods, type TerminalEvents } from './terminal'
import { visitMethods, type VisitEvents } from './visit'

const declared = {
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
  ...officeMethods,
  ...paymentMethods,
  ...recoveryMethods,
  ...registrationMethods,
  ...requestMethods,
  ...scanningMethods,
  ...sendingMethods,
  ...sessionMethods,
  ...sourceMethods,
  ...speechMethods,
  ...staffMethods,
  ...terminalMethods,
  ...visitMethods,
}

/** What main tells the page without being asked. */
export type Events = CitizenSideEvents &
  OfficeEvents &
  PaymentEvents &
  ScanningEvents &
  SpeechEvents &
  TerminalEvents &
  VisitEvents

type Declared = typeof declared
type NamesOf<Fitting> = { [Name in keyof Declared]: Declared[Name] extends Fitting ? Name : never }[keyof Declared]

export type MethodName = keyof Declared
export type ReadName = NamesOf<{ kind: 'read' }>
/** The actions that the citizen confirms. */
export type ConfirmedName = NamesOf<{ citizenConfirms: Purpose }>
export type EventName = keyof Events
export type InputOf<Name extends MethodName> =
  Declared[Name] extends Method<infer Input, unknown, string> ? Input : never
export type OutputOf<Name extends MethodName> =
  Declared[Name] extends Method<unknown, infer Output, string> ? Output : never

/** Typed by name, so that a method's checked input is known to fit its handler. Only a read can be invalidated. */
export const contract: { [Name in MethodName]: Method<InputOf<Name>, OutputOf<Name>, ReadName> } = declared

export type Invalidations = Partial<Record<MethodName, Invalidation<ReadName>>>

/** Plain data, which the build copies into the preload for the page. */
export const invalidations: Invalidations = Object.fromEntries(
  Object.entries(contract).flatMap(([name, method]) =>
    method.kind === 'action'
      ? [[name, { invalidates: method.invalidates, invalidatesAtEnd: method.invalidatesAtEnd }]]
      : [],
  ),
)

export type BridgeMethods = { [Name in MethodName]: (input: InputOf<Name>) => Promise<Result<OutputOf<Name>>> }

export interface BridgeEvents {
  /** Returns the function that stops listening. */
  on<Name extends EventName>(name: Name, listener: (payload: Events[Name]) => void): () => void
}
