import { hostname } from 'node:os'
import { isAbsolute } from 'node:path'
import { z } from 'zod'
import type { SignInBy } from '../../shared/contract/session'
import { LANGUAGES } from '../../shared/preferences'
import { PRINT_MEDIA } from '../../shared/print-media'
import { officeInformationKeys } from './guide-schema'
import { officeVoiceKeys } from './office-schema'
import { isPinHash } from './pin-hash'
import { inBothLanguages } from './wording-schema'

const FORMAT_VERSION = 1
export const DEFAULT_TIMEOUT_SECONDS = 20
const DEFAULT_IDLE = {
  kiosk: { warnAfterSeconds: 120, graceSeconds: 45 },
  counter: { warnAfterSeconds: 780, graceSeconds: 120 },
}

/** Plain http is for this machine only. */
export function isSecureUrl(address: string) {
  const url = URL.parse(address)
  if (url?.protocol === 'https:') return true
  return url?.protocol === 'http:' && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname)
}

const secureUrl = z.string().trim().refine(isSecureUrl, 'o adresă https:// (http:// doar pentru localhost)')
const origin = secureUrl.transform((address) => new URL(address).origin)
const seconds = z.number().positive().max(86_400)
/** A space pasted with a name would only show later, as a device or an issuer that never matches. */
const exactName = z.string().trim().min(1)
/** Relative to the config's folder. */
const filePath = exactName
export const legalFile = inBothLanguages(filePath, 'calea unui fișier')

const remoteBackend = z.strictObject({
  url: secureUrl.transform((address) => address.replace(/\/+$/, '')),
  issuers: z.array(exactName).min(1).optional(),
  timeoutSeconds: seconds.default(DEFAULT_TIMEOUT_SECONDS),
  proxy: z.url({ protocol: /^https?$/ }).optional(),
  caFile: filePath.optional(),
})

const absolutePath = z.string().trim().refine(isAbsolute, 'o cale absolută')

const scanner = z
  .strictObject({
    device: exactName.optional(),
    folder: absolutePath.optional(),
    resolutionDpi: z.int().min(50).max(600).optional(),
    mode: exactName.optional(),
    feeder: exactName.optional(),
    duplex: z.boolean().optional(),
  })
  .transform(({ device, folder, ...settings }, context) => {
    if (device !== undefined && folder === undefined) return { device, ...settings }
    if (folder !== undefined && device === undefined) return { folder }
    context.addIssue({ code: 'custom', message: 'fie cheia device, fie cheia folder' })
    return z.NEVER
  })

/** As `KeyboardEvent.code` names it, which no keyboard layout changes. Keys that type or move are not accepted. */
const keypadKey = z
  .string()
  .trim()
  .regex(
    /^(F([1-9]|1\d|2[0-4])|(Audio|Media|Launch|Numpad)[A-Z]\w+|Insert|Pause|ScrollLock)$/,
    'o tastă precum F13 sau AudioVolumeUp',
  )
  .optional()

const keypad = z
  .strictObject({
    louder: keypadKey,
    quieter: keypadKey,
    volume: keypadKey,
    headphonesIn: keypadKey,
    headphonesOut: keypadKey,
  })
  // Headphones that are seen to go in, but not to come out, would leave a person's details on the loudspeaker.
  .refine(
    ({ headphonesIn, headphonesOut }) => headphonesIn === undefined || (headphonesOut ?? headphonesIn) !== headphonesIn,
    {
      path: ['headphonesOut'],
      error: 'o altă tastă decât headphonesIn, necesară împreună cu ea',
    },
  )

const devices = z.strictObject({
  printer: z
    .strictObject({
      name: exactName,
      paper: z.enum(PRINT_MEDIA).default('A4'),
      maxPagesPerVisit: z.int().min(1).default(20),
    })
    .optional(),
  scanner: scanner.optional(),
  camera: z.boolean().default(false),
  keypad: keypad.optional(),
  usb: z.strictObject({ folders: z.array(absolutePath).min(1) }).optional(),
})

const backendPath = z.string().regex(/^(\/[\w-]+)+$/, 'o cale precum /api/amenzi/list')

/** Calls that the real backend may spell otherwise. Unless `enabled` is given, they are on for the sandbox only. */
const assumedCalls = (base: string) =>
  z
    .strictObject({
      enabled: z.boolean().optional(),
      listPath: backendPath.default(`${base}/list`),
      queryPath: backendPath.default(`${base}/query`),
      linkPath: backendPath.default(`${base}/request-payment`),
      savedCardPath: backendPath.default(`${base}/process-payments-recurente`),
    })
    .prefault({})

const payments = z.strictObject({
  /** An empty list says that the office wants none, and a missing one that it has been forgotten. */
  gatewayOrigins: z.array(origin).optional(),
  successUrl: secureUrl.optional(),
  failureUrl: secureUrl.optional(),
  timeLimitSeconds: seconds.default(900),
  fines: assumedCalls('/api/amenzi'),
  fees: assumedCalls('/api/taxe-nedebitate'),
})

/** A rule about several keys is checked even when another key is wrong, so that every problem is named at once. */
const whenAnObject = ({ value }: z.core.ParsePayload) => typeof value === 'object' && value !== null

const office = z
  .strictObject({
    ...officeVoiceKeys,
    logoFile: filePath.optional(),
    errandsFile: filePath.optional(),
    ...officeInformationKeys,
    sharedFolder: filePath.optional(),
    keyFile: filePath.optional(),
  })
  // Without a key in common, no terminal could recognise another's entries.
  .refine(({ sharedFolder, keyFile }) => sharedFolder === undefined || keyFile !== undefined, {
    path: ['keyFile'],
    when: whenAnObject,
    error: 'calea cheii comune, necesară împreună cu office.sharedFolder',
  })

export const configSchema = z
  .strictObject({
    /** For editors only. */
    $schema: z.string().optional(),
    version: z.literal(FORMAT_VERSION).default(FORMAT_VERSION),
    mode: z.enum(['kiosk', 'counter']),
    name: exactName.max(100).default(hostname),
    locked: z.boolean().optional(),
    largeTouch: z.boolean().optional(),
    citizenDisplay: z.boolean().default(false),
    language: z.enum(LANGUAGES).default('ro'),
    backend: z.union([z.literal('sandbox'), remoteBackend], '"sandbox" sau un obiect cu cheia url'),
    idle: z
      .strictObject({
        warnAfterSeconds: seconds.optional(),
        graceSeconds: seconds.optional(),
        afterFinishSeconds: seconds.default(20),
      })
      .prefault({}),
    firstSignIn: z.enum(['cnp', 'email']).default('cnp'),
    smsResendSeconds: seconds.default(6),

    nightlyRestartAt: z
      .string()
      .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'o oră de forma 03:30')
      .optional(),

    staff: z
      .strictObject({
        pinHash: z.string().trim().refine(isPinHash, 'textul afișat de dgitl-kiosk --hash-pin').optional(),
      })
      .prefault({}),

    metrics: z.strictObject({ file: filePath.optional() }).prefault({}),

    office: office.prefault({}),

    legal: z.strictObject({ termsFile: legalFile.optional(), privacyFile: legalFile.optional() }).prefault({}),

    devices: devices.prefault({}),

    screen: z.strictObject({ diagonalInches: z.number().min(7).max(100).default(21.5) }).prefault({}),

    payments: payments.prefault({}),
  })
  .refine(({ mode, citizenDisplay }) => mode !== 'kiosk' || citizenDisplay !== true, {
    when: whenAnObject,
    path: ['citizenDisplay'],
    error: 'false, dacă mode nu este "counter"',
  })
  .transform((config) => ({
    ...config,
    locked: config.locked ?? config.mode === 'kiosk',
    largeTouch: config.largeTouch ?? config.mode === 'kiosk',
    idle: {
      ...config.idle,
      warnAfterSeconds: config.idle.warnAfterSeconds ?? DEFAULT_IDLE[config.mode].warnAfterSeconds,
      graceSeconds: config.idle.graceSeconds ?? DEFAULT_IDLE[config.mode].graceSeconds,
    },
  }))

export type TerminalConfig = z.output<typeof configSchema>

export const firstSignInOf = ({ firstSignIn }: TerminalConfig): SignInBy => (firstSignIn === 'cnp' ? 'taxId' : 'email')

/** Fines and fees rest on assumed calls, so outside the sandbox they are off until the config switches them on. */
export const takesPaymentOf = (config: TerminalConfig, area: 'fines' | 'fees') =>
  config.payments[area].enabled ?? config.backend === 'sandbox'

/** Without a gateway that a payment link may point to, only a saved card can pay. */
export const hasGateway = ({ backend, payments }: TerminalConfig) =>
  backend === 'sandbox' || Boolean(payments.gatewayOrigins?.length)

export const isGatewayForgotten = (config: TerminalConfig) => !hasGateway(config) && !config.payments.gatewayOrigins
