import { z } from 'zod'
import type { LeftOut } from '../forms/model'
import type { LineFault } from '../line-fault'
import type { Failure } from '../result'
import { action, noInput, password, read, returns, shortText } from './method'

/** Only the demo that runs without a config shows its PIN. */
export type StaffPinPolicy = { kind: 'pin' } | { kind: 'no-pin' } | { kind: 'demo'; pin: string }

export type PinOutcome =
  { kind: 'opened' } | { kind: 'wrong'; attemptsLeft: number } | { kind: 'locked'; minutesLeft: number }

export interface StaffOverview {
  appVersion: string
  electronVersion: string
  configPath: string | null
  logFolder: string
  /** The config in force by dotted key, with its defaults and without its secrets. Empty if it could not be used. */
  settings: { key: string; value: string }[]
}

const selfCheckName = z.enum([
  'backend',
  'clock',
  'keyring',
  'printer',
  'scanner',
  'disk',
  'sharedFolder',
  'gateway',
  'machine',
])
export type SelfCheckName = z.infer<typeof selfCheckName>

/** What `dgitl-kiosk-setup lock` puts in force on a kiosk's machine, by the names that its `check` prints. */
export const PROTECTIONS = [
  'consoleKeys',
  'consoles',
  'powerKeys',
  'sysrq',
  'swap',
  'timeZone',
  'clock',
  'printSpool',
  'sticks',
  'sound',
  'screen',
  'watchdog',
] as const
export type Protection = (typeof PROTECTIONS)[number]

export interface SelfCheck {
  verdict: 'good' | 'bad' | 'unused'
  finding:
    | 'backendAnswers'
    | 'backendSilent'
    | 'clockRight'
    | 'clockAhead'
    | 'clockBehind'
    | 'clockUnknown'
    | 'keyringReal'
    | 'keyringMissing'
    | 'keyringUnused'
    | 'deviceReady'
    | 'deviceNotConfigured'
    | 'deviceMissing'
    | 'printerStopped'
    | 'printerEmpty'
    | 'printerKeepsJobs'
    | 'scanFolderOnKiosk'
    | 'scanFolderTaken'
    | 'diskFree'
    | 'diskLow'
    | 'diskUnknown'
    | 'shareUnused'
    | 'shareWorks'
    | 'shareAlone'
    | 'shareOtherKey'
    | 'shareSlow'
    | 'shareMissing'
    | 'shareUnwritable'
    | 'gatewayNamed'
    | 'gatewayUnwanted'
    | 'gatewayOriginsMissing'
    | 'machineLocked'
    | 'machineOpen'
    | 'machineUnknown'
    | 'machineUnchecked'
    | 'machineUnused'
  /** Milliseconds for the backend, seconds for the clock, megabytes for the disk, terminals for the shared folder. */
  amount?: number
  /** Of the machine. One that does not apply, such as sound with no sound card, is in neither list. */
  protections?: { inForce: Protection[]; off: Protection[] }
  /** Why the backend is silent. */
  cause?: LineFault
}

export type JsonType = 'text' | 'number' | 'boolean' | 'list' | 'object' | 'null'

/** `field` is a path such as `data.items.dgitl[].bill_id`. No value ever appears in one. */
export type FieldDifference =
  { kind: 'missing' | 'unknown'; field: string } | { kind: 'type'; field: string; expected: JsonType; found: JsonType }

export type CallFinding =
  /** `emptyLists` had no rows, so their fields could not be compared. */
  | { kind: 'compared'; differences: FieldDifference[]; emptyLists: string[] }
  | { kind: 'refused'; status: number }
  /** The backend has this way of signing in, and said no to the test account. */
  | { kind: 'account-refused' }
  | { kind: 'not-json'; status: number }
  | { kind: 'failed'; failure: Failure; cause?: LineFault }
  /** The backend lacks this way of signing in, or wants more. `fields` are those that it named. */
  | { kind: 'way-unavailable'; status: number; fields: string[] }
  /** A form's description was read. `leftOut` is what of it cannot be drawn. */
  | { kind: 'drawn'; leftOut: LeftOut[] }
  | { kind: 'not-a-form' }
  /** The test account has no record to ask for. */
  | { kind: 'skipped' }

export interface CheckedCall {
  call: string
  finding: CallFinding
  /** The backend did not serve the call, and this terminal works without it. */
  isOptional?: boolean
}

export interface TokenReport {
  issuer: string | null
  acceptedIssuers: string[]
  hasExpiry: boolean
}

export interface BackendReport {
  /** Null when signing in gave no token, and so nothing else was called. */
  token: TokenReport | null
  /** From the second way of signing in, which may name another issuer. */
  otherToken?: TokenReport
  calls: CheckedCall[]
  /** One for each form of each kind of taxpayer. */
  forms?: CheckedCall[]
}

export const staffMethods = {
  'staff.pinPolicy': read({ access: 'visitor', input: noInput, output: returns<StaffPinPolicy>() }),
  'staff.unlock': action({
    access: 'visitor',
    citizenConfirms: 'nothing',
    input: z.object({ pin: shortText }),
    output: returns<PinOutcome>(),
  }),
  'staff.overview': read({ access: 'staff', input: noInput, output: returns<StaffOverview>() }),
  'staff.selfCheck': read({
    access: 'staff',
    input: z.object({ name: selfCheckName }),
    output: returns<SelfCheck>(),
  }),
  'staff.checkBackend': action({
    access: 'staff',
    citizenConfirms: 'nothing',
    /** An identifier with an @ signs in by email. */
    input: z.object({ identifier: shortText.trim().min(1), password }),
    output: returns<BackendReport>(),
  }),
  'staff.setClosed': action({
    access: 'staff',
    citizenConfirms: 'nothing',
    input: z.object({ closed: z.boolean() }),
    output: returns<null>(),
  }),
  'staff.printTestPage': action({
    access: 'staff',
    citizenConfirms: 'nothing',
    input: noInput,
    output: returns<null>(),
  }),
  'staff.restart': action({ access: 'staff', citizenConfirms: 'nothing', input: noInput, output: returns<null>() }),
  'staff.exit': action({ access: 'staff', citizenConfirms: 'nothing', input: noInput, output: returns<null>() }),
}
