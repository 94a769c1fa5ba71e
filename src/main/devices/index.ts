import { hostname } from 'node:os'
import type { TerminalConfig } from '../config/schema'
import { cupsQueue } from './cups-jobs'
import { createCupsPrinter, hasCupsCommands } from './cups-printer'
import { createDisk, type Disk } from './disk'
import { createEspeakSpeech } from './espeak-speech'
import { createFolderScanner } from './folder-scanner'
import { createMountedSticks } from './mounted-sticks'
import type { PrintQueue } from './print-queue'
import type { Printer, PrinterOptions } from './printer'
import { createSaneScanner } from './sane-scanner'
import type { Scanner } from './scanner'
import type { Speech } from './speech'
import type { Sticks } from './sticks'
import { windowsQueue } from './windows-queue'

/** A device that the config does not name, or that this terminal must not use, is undefined. */
export interface Devices {
  printer: Printer | undefined
  scanner: Scanner | undefined
  usb: Sticks | undefined
  speech: Speech
  disk: Disk
}

/** Where the jobs that Chromium prints wait. */
export const systemQueue = (printerName: string) =>
  process.platform === 'win32' ? windowsQueue(printerName) : cupsQueue(printerName)

/** How a counter names itself in its scan folder. Its profile's path follows. */
export const counterLabel = ({ name }: TerminalConfig) => `${name} on ${hostname()}, `

function createScanner(config: TerminalConfig, profileFolder: string) {
  const { scanner } = config.devices
  if (scanner?.folder === undefined) return scanner && createSaneScanner(scanner)
  // A scan may arrive after its owner has left, and only a clerk can say whose it is.
  if (config.mode === 'kiosk') return undefined
  return createFolderScanner({ folder: scanner.folder, counter: counterLabel(config) + profileFolder })
}

/** A kiosk has nobody to take a page that comes out after its visit, so it prints nothing personal that could. */
export const refusesPersonalPrints = async ({ mode }: TerminalConfig, printer: Printer, signal?: AbortSignal) =>
  mode === 'kiosk' && (await printer.mayKeepJobs?.(signal)) === true

/**
 * Touches no hardware: each device is first spoken to when it is used. `otherPrinter` makes the printer for a system
 * that lacks CUPS's commands.
 */
export function createDevices(
  config: TerminalConfig,
  profileFolder: string,
  otherPrinter: (options: PrinterOptions, queue: PrintQueue) => Printer,
): Devices {
  const { printer, usb } = config.devices
  const createPrinter = (name: string) =>
    hasCupsCommands() ? createCupsPrinter({ name }) : otherPrinter({ name }, systemQueue(name))
  return {
    printer: printer && createPrinter(printer.name),
    scanner: createScanner(config, profileFolder),
    usb: usb && createMountedSticks({ roots: usb.folders }),
    speech: createEspeakSpeech(),
    disk: createDisk(),
  }
}
