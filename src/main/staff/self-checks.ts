import type { SelfCheck, SelfCheckName } from '../../shared/contract/staff'
import type { BackendClient } from '../backend/client'
import type { Clock } from '../base/clock'
import type { Keyring } from '../base/keyring'
import { hasGateway, isGatewayForgotten, type TerminalConfig } from '../config/schema'
import { refusesPersonalPrints, type Devices } from '../devices'
import type { SharedFolder } from '../sending/shared-folder'
import { checkMachine } from './machine-check'

const MAX_CLOCK_OFFSET_SECONDS = 60
const MIN_FREE_MEGABYTES = 500
const NOT_CONFIGURED: SelfCheck = { verdict: 'unused', finding: 'deviceNotConfigured' }
const READY: SelfCheck = { verdict: 'good', finding: 'deviceReady' }
const MISSING: SelfCheck = { verdict: 'bad', finding: 'deviceMissing' }
const KEEPS_JOBS: SelfCheck = { verdict: 'bad', finding: 'printerKeepsJobs' }
const SHARE_FAULTS = { slow: 'shareSlow', unreadable: 'shareMissing', unwritable: 'shareUnwritable' } as const

export interface CheckedParts {
  config: TerminalConfig
  client: BackendClient
  clock: Clock
  keyring: Keyring
  devices: Devices
  profileFolder: string
  sharedFolder: SharedFolder | undefined
}

type Check = (parts: CheckedParts, signal: AbortSignal) => SelfCheck | Promise<SelfCheck>

export const SELF_CHECKS: Record<SelfCheckName, Check> = {
  async backend({ client, clock }) {
    const startedAtMs = clock.monotonicMs()
    if (!(await client.isReachable())) return { verdict: 'bad', finding: 'backendSilent', cause: client.lastFault }
    return { verdict: 'good', finding: 'backendAnswers', amount: Math.round(clock.monotonicMs() - startedAtMs) }
  },

  async clock({ client }) {
    // An earlier reading would not do: nothing has been compared unless the backend answers now.
    const backendAheadMs = (await client.isReachable()) ? client.clock.offsetMs() : undefined
    if (backendAheadMs === undefined) return { verdict: 'unused', finding: 'clockUnknown' }
    const amount = Math.round(Math.abs(backendAheadMs) / 1000)
    if (amount <= MAX_CLOCK_OFFSET_SECONDS) return { verdict: 'good', finding: 'clockRight', amount }
    return { verdict: 'bad', finding: backendAheadMs > 0 ? 'clockBehind' : 'clockAhead', amount }
  },

  async keyring({ config, keyring }) {
    // Asking could open the keyring's own prompt, and a kiosk stores no sign-in.
    if (config.mode === 'kiosk') return { verdict: 'unused', finding: 'keyringUnused' }
    return (await keyring.isReal())
      ? { verdict: 'good', finding: 'keyringReal' }
      : { verdict: 'bad', finding: 'keyringMissing' }
  },

  machine: ({ config }, signal) =>
    config.mode === 'kiosk' && config.locked ? checkMachine(signal) : { verdict: 'unused', finding: 'machineUnused' },

  async printer({ config, devices }, signal) {
    if (!devices.printer) return NOT_CONFIGURED
    const checked = await devices.printer.check(signal)
    if (checked.ok) return (await refusesPersonalPrints(config, devices.printer, signal)) ? KEEPS_JOBS : READY
    const problem = checked.failure.kind === 'device' ? checked.failure.problem : undefined
    if (problem === 'out-of-paper') return { verdict: 'bad', finding: 'printerEmpty' }
    return problem === 'printer-failed' ? { verdict: 'bad', finding: 'printerStopped' } : MISSING
  },

  async scanner({ config, devices: { scanner } }, signal) {
    const isFolder = config.devices.scanner?.folder !== undefined
    if (!scanner) return isFolder ? { verdict: 'bad', finding: 'scanFolderOnKiosk' } : NOT_CONFIGURED
    if (!(await scanner.available(signal))) return MISSING
    const feeds = isFolder ? await scanner.feeds(signal) : undefined
    if (!feeds || feeds.ok) return READY
    const isTaken = feeds.failure.kind === 'device' && feeds.failure.problem === 'scanner-taken'
    return isTaken ? { verdict: 'bad', finding: 'scanFolderTaken' } : MISSING
  },

  async sharedFolder({ sharedFolder }) {
    const state = await sharedFolder?.check()
    if (!state) return { verdict: 'unused', finding: 'shareUnused' }
    if (state.kind !== 'working') return { verdict: 'bad', finding: SHARE_FAULTS[state.kind] }
    if (state.withOtherKey > 0) return { verdict: 'bad', finding: 'shareOtherKey', amount: state.withOtherKey }
    if (state.otherTerminals === 0) return { verdict: 'good', finding: 'shareAlone' }
    return { verdict: 'good', finding: 'shareWorks', amount: state.otherTerminals }
  },

  gateway({ config }) {
    if (hasGateway(config)) return { verdict: 'good', finding: 'gatewayNamed' }
    return isGatewayForgotten(config)
      ? { verdict: 'bad', finding: 'gatewayOriginsMissing' }
      : { verdict: 'unused', finding: 'gatewayUnwanted' }
  },

  async disk({ devices, profileFolder }, signal) {
    const free = await devices.disk.freeBytes(profileFolder, signal)
    if (!free.ok) return { verdict: 'bad', finding: 'diskUnknown' }
    const amount = Math.floor(free.value / 1024 / 1024)
    return amount < MIN_FREE_MEGABYTES
      ? { verdict: 'bad', finding: 'diskLow', amount }
      : { verdict: 'good', finding: 'diskFree', amount }
  },
}
