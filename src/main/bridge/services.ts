import { join } from 'node:path'
import { BackendClient } from '../backend/client'
import type { Clock } from '../base/clock'
import type { Devices } from '../devices'
import { ForgottenSticks } from '../devices/forgotten-sticks'
import type { AuditLog } from '../base/audit-log'
import { Availability } from '../lifecycle/availability'
import type { LoadedConfig } from '../config/load'
import type { SandboxAddress } from '../backend/embedded-sandbox'
import { endpointOf } from '../backend/endpoint'
import type { Keyring } from '../base/keyring'
import { storedFile, type StoredFile } from '../base/stored-file'
import { CitizenSide } from '../counter/citizen-side'
import { OfficeDay } from '../office/office-day'
import { Journal } from '../sending/journal'
import { sharedFolderOf, type SharedFolder } from '../sending/shared-folder'
import type { Converter } from '../papers/converter'
import type { RenderSlip } from '../papers/slip'
import { StickBrowser } from '../papers/stick-browser'
import { PinLock } from '../staff/pin-lock'
import { Vault } from '../visit/vault'
import { Visits } from '../visit/visits'

/** What the machine provides. Nothing built from it needs a window. */
export interface Surroundings {
  loaded: LoadedConfig
  profileFolder: string
  audit: AuditLog
  clock: Clock
  keyring: Keyring
  devices: Devices
  converter: Converter
  renderSlip: RenderSlip
  /** Resolves to undefined unless the terminal runs the embedded sandbox. */
  sandbox: Promise<SandboxAddress | undefined>
}

export interface Services extends Surroundings {
  config: LoadedConfig['config']
  client: BackendClient
  visits: Visits
  citizenSide: CitizenSide
  journal: Journal
  sharedFolder: SharedFolder | undefined
  availability: Availability
  officeDay: OfficeDay
  pinLock: PinLock
  /** Undefined unless the terminal reads USB sticks. */
  sticks: StickBrowser | undefined
  /** Settles once a remembered visit has been restored or forgotten. */
  restored: Promise<void>
  file: (name: string) => StoredFile
}

export function createServices(surroundings: Surroundings): Services {
  const { loaded, profileFolder, audit, clock, keyring, devices, sandbox } = surroundings
  const { config } = loaded
  const file = (name: string) => storedFile(profileFolder, name, audit)
  const client = new BackendClient(
    sandbox.then((address) => endpointOf(loaded, address)),
    clock,
    audit,
  )
  // A power cut may have left someone's document in the print queue.
  void devices.printer?.purge()
  const visits = new Visits({ client, vault: new Vault(file('vault'), keyring, audit), clock, audit }, config.idle)
  const sharedFolder = sharedFolderOf(loaded, profileFolder)
  const now = () => ({
    backendMs: client.clock.nowMs(),
    hasBackendTime: client.clock.offsetMs() !== undefined,
    localMs: clock.epochMs(),
  })
  const journal = new Journal({
    path: join(profileFolder, 'payments.json'),
    audit,
    now,
    officeKey: loaded.files.officeKey,
    sharedFolder,
  })
  const availability = new Availability(file('service'))
  const forgotten = devices.usb && new ForgottenSticks(devices.usb)
  visits.on('ended', () => forgotten?.visitEnded())
  return {
    ...surroundings,
    availability,
    officeDay: new OfficeDay({
      office: config.office,
      nowMs: () => client.clock.nowMs(),
      file: file('notices'),
      sharedFolder,
      officeKey: loaded.files.officeKey,
    }),
    config,
    client,
    visits,
    citizenSide: new CitizenSide(config.citizenDisplay),
    journal,
    sharedFolder,
    pinLock: new PinLock(file('staff-attempts'), clock),
    sticks: devices.usb && forgotten && new StickBrowser(devices.usb, forgotten),
    restored: visits.restore(config.mode === 'counter'),
    file,
  }
}
