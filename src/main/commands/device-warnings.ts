// What a terminal with a valid config still will not do, because it could show one person's papers to the next.
import { within } from '../base/waiting'
import type { TerminalConfig } from '../config/schema'
import { counterLabel, systemQueue } from '../devices'
import { hasCupsCommands } from '../devices/cups-printer'
import { claimFileIn, holderOf } from '../devices/scan-folder-claim'

const FOLDER_DEADLINE_MS = 3_000

async function scannerWarning(config: TerminalConfig) {
  const folder = config.devices.scanner?.folder
  if (folder === undefined) return undefined
  if (config.mode === 'kiosk') {
    return 'devices.scanner.folder: a kiosk does not scan through a folder, since a late scan would reach the next person. Name a SANE scanner in devices.scanner.device, use the camera, or remove the key'
  }
  const holder = await within(
    FOLDER_DEADLINE_MS,
    holderOf(folder).catch(() => undefined),
  )
  if (holder === undefined || holder.startsWith(counterLabel(config))) return undefined
  return `devices.scanner.folder: the folder is taken by another counter (${JSON.stringify(holder)}). Give this one its own folder or, if that counter is gone, delete ${claimFileIn(folder)}`
}

async function printerWarning({ mode, devices: { printer } }: TerminalConfig) {
  if (mode !== 'kiosk' || !printer || hasCupsCommands() || (await systemQueue(printer.name).ownJobs())) return undefined
  return "devices.printer: this machine cannot withdraw a job from that printer's queue, so the kiosk prints nothing personal. On Linux install cups-client; on Windows let the kiosk's user run Get-PrintJob and Remove-PrintJob in PowerShell"
}

export const deviceWarnings = async (config: TerminalConfig) =>
  [await scannerWarning(config), await printerWarning(config)].filter((warning) => warning !== undefined)
