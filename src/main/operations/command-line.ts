// Commands run before Electron is ready, so they need no display.
import { EXIT_CODES } from '../base/exit-codes'
import { findConfigPath } from '../config/load'
import { checkBackend } from './check-backend-command'
import { print } from './console'
import { printPinHash } from './hash-pin-command'

const HELP = `Usage: dgitl-kiosk [option]

  --config FILE  Run with this config. Without it: the file named by DGITL_CONFIG, else
                 terminal.json in /etc/dgitl-kiosk or %ProgramData%\\dgitl-kiosk, else the demo.
  --check-backend [CNP_OR_CUI] [EMAIL]
                 Check that the config's backend fits, by signing in to a test account and reading.
                 Give either name of the account, or both. Its password is read from standard input.
  --hash-pin     Read a staff PIN from standard input and print the value for staff.pinHash.
  --version      Print the version.
  --help         Print this text.

Exit codes: ${EXIT_CODES.ok} done or restarting, ${EXIT_CODES.broken} a part failed to load, ${EXIT_CODES.badInput} bad input, ${EXIT_CODES.backendUnfit} the backend check found a problem,
${EXIT_CODES.stoppedByStaff} stopped from the staff panel.`

function say(text: string) {
  print(text)
  return EXIT_CODES.ok
}

/** The words after `option` that are not switches, nor the file of `--config`. Undefined if the option is not there. */
function operandsOf(option: string, argv: string[]): string[] | undefined {
  const at = argv.findIndex((argument) => argument === option || argument.startsWith(`${option}=`))
  if (at < 0) return undefined
  const following = argv.filter((word, index) => index > at && !word.startsWith('-') && argv[index - 1] !== '--config')
  return [argv[at]?.slice(option.length + 1) ?? '', ...following].filter((word) => word !== '')
}

/** The command that the arguments ask for, resolving to its exit code. Other switches are Chromium's. */
export function findCommand(argv: string[], version: string): (() => number | Promise<number>) | undefined {
  if (argv.includes('--help') || argv.includes('-h')) return () => say(HELP)
  if (argv.includes('--version')) return () => say(`dgitl-kiosk ${version} (Electron ${process.versions.electron})`)
  const pinOperands = operandsOf('--hash-pin', argv)
  if (pinOperands) return () => printPinHash(pinOperands)
  const account = operandsOf('--check-backend', argv)
  return account && (() => checkBackend(account, findConfigPath(argv, process.env)))
}
