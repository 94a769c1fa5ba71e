import { z } from 'zod'
import type { OfficeProfile, Today } from '../office'
import type { Outcome } from '../payments/payment'
import { COLOUR_SCHEMES, CONTRASTS, LANGUAGES, TEXT_SIZES_PERCENT, type Preferences } from '../preferences'
import type { PrintMedium } from '../print-media'
import type { CounterState } from './citizen-side'
import { control, noInput, read, returns, type Side } from './method'
import type { Citizen, SignInBy } from './session'
import type { VisitEndReason } from './visit'

export const preferences = z.object({
  language: z.enum(LANGUAGES),
  headerScheme: z.enum(COLOUR_SCHEMES),
  sidebarScheme: z.enum(COLOUR_SCHEMES),
  fixedFooter: z.boolean(),
  largeTouch: z.boolean(),
  textSizePercent: z.literal(TEXT_SIZES_PERCENT),
  contrast: z.enum(CONTRASTS),
  reach: z.boolean(),
  speech: z.boolean(),
}) satisfies z.ZodType<Preferences>

export interface ConfigProblem {
  code: 'missingFile' | 'unreadableFile' | 'notJson' | 'singleBackslashes' | 'unknownKey' | 'missingKey' | 'invalidKey'
  /** The file or the dotted key at fault. */
  subject: string
  detail: string
}

/** What the screens need to know of this terminal. */
export interface TerminalProfile {
  mode: 'kiosk' | 'counter'
  locked: boolean
  demo: boolean
  office: OfficeProfile
  logoUrl: string | null
  screenDiagonalInches: number
  /** Which are configured; they may still be unplugged. */
  devices: Record<'printer' | 'scanner' | 'camera' | 'usb' | 'keypad', boolean>
  printMedium: PrintMedium
  /** Whether a new card or a phone can pay. A saved card needs no gateway. */
  hasGateway: boolean
  /** What the resting screen asks for. */
  firstSignIn: SignInBy
  smsResendSeconds: number
  /** With any of these, the terminal is out of service. */
  configProblems: ConfigProblem[]
}

/** `closed`: staff took it out of service. `unreachable`: the backend does not answer; this clears by itself. */
export type ServiceState = 'open' | 'closed' | 'unreachable'

export interface TerminalEvents {
  'terminal.serviceChanged': ServiceState
}

/** All that a fresh document needs for its first paint. */
export interface PageStart {
  side: Side
  terminal: TerminalProfile
  counter: CounterState
  preferences: Preferences
  citizen: Citizen | null
  service: ServiceState
  today: Today
  /** Why the visit before this one ended. It says nothing of whose it was. */
  lastVisitEnd: VisitEndReason | null
  /** How that visit's last payment ended, if its sign-in expired. */
  lastPaymentOutcome: Outcome['kind'] | null
}

export const terminalMethods = {
  'terminal.start': read({
    access: 'anyone',
    sides: ['portal', 'citizen'],
    whileLocked: true,
    input: noInput,
    output: returns<PageStart>(),
  }),
  /** The fresh document has painted, so the curtain can go. */
  'terminal.ready': control({
    access: 'anyone',
    sides: ['portal', 'citizen'],
    whileLocked: true,
    input: noInput,
    output: returns<null>(),
  }),
  'terminal.savePreferences': control({
    access: 'anyone',
    sides: ['portal', 'citizen'],
    whileLocked: true,
    input: preferences,
    output: returns<null>(),
  }),
}
