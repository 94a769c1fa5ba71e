import type { TerminalConfig } from '../config/schema'
import { createDisk, type Disk } from './disk'
import { createCupsPrinter, hasCupsCommands } from './cups-printer'
import { createEspeakSpeech } from './espeak-speech'
import { createFolderScanner } from './folder-scanner'
import { createMountedSticks } from './mounted-sticks'
import type { Printer, PrinterOptions } from './printer'
import { createSaneScanner } from './sane-scanner'
import type { Scanner } from './scanner'
import type { Speech } from './speech'
import type { Sticks } from './sticks'

/** A device that the config does not name is undefined. */
export interface Devices {
  printer: Printer | undefined
  scanner: Scanner | undefined
  usb: Sticks | undefined
  speech: Speech
  disk: Disk
}

/**
 * Touches no hardware: each device is first spoken to when it is used. `otherPrinter` makes the printer for a system
 * that lacks CUPS's commands.
 */
export const createDevices = (
  { printer, scanner, usb }: TerminalConfig['devices'],
  otherPrinter: (options: PrinterOptions) => Printer,
): Devices => ({
  printer: printer && (hasCupsCommands() ? createCupsPrinter : otherPrinter)({ name: printer.name }),
  scanner: scanner && (scanner.folder !== undefined ? createFolderScanner(scanner) : createSaneScanner(scanner)),
  usb: usb && createMountedSticks({ roots: usb.folders }),
  speech: createEspeakSpeech(),
  disk: createDisk(),
})
