// Commands run before Electron is ready, so they need no display.
import { writeSync } from 'node:fs'
import { EXIT_CODES } from '../base/exit-codes'

const STDOUT = 1

const HELP = `Usage: dgitl-kiosk [option]

  --config FILE  Run with this config. Without it: the file named by DGITL_CONFIG, else
                 terminal.json in /etc/dgitl-kiosk or %ProgramData%\\dgitl-kiosk, else the demo.
  --hash-pin     Read a staff PIN from standard input and print the value for staff.pinHash.
  --version      Print the version.
  --help         Print this text.

Exit codes: ${EXIT_CODES.ok} done or restarting, ${EXIT_CODES.broken} a part failed to load, ${EXIT_CODES.badInput} bad input, ${EXIT_CODES.stoppedByStaff} stopped from the staff panel.`

function say(text: string) {
  writeSync(STDOUT, `${text}\n`)
  return EXIT_CODES.ok
}

/** The command that the arguments ask for, resolving to its exit code. Other switches are Chromium's. */
export function findCommand(argv: string[], version: string): (() => number | Promise<number>) | undefined {
  if (argv.includes('--help') || argv.includes('-h')) return () => say(HELP)
  if (argv.includes('--version')) return () => say(`dgitl-kiosk ${version} (Electron ${process.versions.electron})`)
  const words = argv.flatMap((argument) => argument.split('='))
  if (!words.includes('--hash-pin')) return undefined
  return async () => (await import('./hash-pin-command')).printPinHash(words[words.indexOf('--hash-pin') + 1])
}
