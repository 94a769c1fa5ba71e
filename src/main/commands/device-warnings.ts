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
    return 'devices.scanner.folder: un chioșc nu scanează printr-un dosar, pentru că o scanare întârziată ar ajunge la următoarea persoană. Indicați un scaner SANE în devices.scanner.device, folosiți camera sau ștergeți cheia'
  }
  const holder = await within(
    FOLDER_DEADLINE_MS,
    holderOf(folder).catch(() => undefined),
  )
  if (holder === undefined || holder.startsWith(counterLabel(config))) return undefined
  return `devices.scanner.folder: dosarul este folosit de alt ghișeu (${JSON.stringify(holder)}). Dați-i acestuia un dosar al lui sau, dacă acel ghișeu nu mai există, ștergeți ${claimFileIn(folder)}`
}

async function printerWarning({ mode, devices: { printer } }: TerminalConfig) {
  if (mode !== 'kiosk' || !printer || hasCupsCommands() || (await systemQueue(printer.name).ownJobs())) return undefined
  return 'devices.printer: acest calculator nu poate retrage o lucrare din coada imprimantei, așa că chioșcul nu tipărește nimic personal. Pe Linux instalați cups-client; pe Windows permiteți utilizatorului chioșcului să ruleze Get-PrintJob și Remove-PrintJob în PowerShell'
}

export const deviceWarnings = async (config: TerminalConfig) =>
  [await scannerWarning(config), await printerWarning(config)].filter((warning) => warning !== undefined)
