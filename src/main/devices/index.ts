import type { TerminalConfig } from '../config/schema'
import { createDisk, type Disk } from './disk'
import { createPrinter, type Printer } from './printer'
import { createScanner, type Scanner } from './scanner'
import { createUsbFiles, type UsbFiles } from './usb-files'

/** A device that the config does not name is undefined. */
export interface Devices {
  printer: Printer | undefined
  scanner: Scanner | undefined
  usb: UsbFiles | undefined
  disk: Disk
}

/** Touches no hardware: each device is first spoken to when it is used. */
export const createDevices = ({ printer, scanner, usb }: TerminalConfig['devices']): Devices => ({
  printer: printer && createPrinter({ name: printer.name }),
  scanner: scanner && createScanner(scanner),
  usb: usb && createUsbFiles({ roots: usb.folders }),
  disk: createDisk(),
})
