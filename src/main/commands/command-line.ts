// Commands run before Electron is ready, so they need no display.
import { readArguments } from '../base/arguments'
import { EXIT_CODES } from '../base/exit-codes'
import { findConfigPath } from '../config/load'
import { print } from './console'

const HELP = `Usage: dgitl-kiosk [option]

  --config FILE  Run with this config. Without it: the file named by DGITL_CONFIG, else
                 terminal.json in /etc/dgitl-kiosk or %ProgramData%\\dgitl-kiosk, else the demo.
  --supervised   Say that a supervisor, such as systemd or Shell Launcher, starts the app whenever it
                 exits. To restart, the app then only exits.
  --check-config [FILE...]
                 Name every problem of a config: of FILE, or else of the one that a start would use.
  --status       Say whether this terminal is in service, with its self-checks and its counts.
  --report PERIOD LOGS... [--out FOLDER]
                 Write raport-PERIOD.csv and .html for a month (2026-12) or a year (2026), from the
                 audit logs of any number of terminals. LOGS are files, or folders to search.
  --check-backend [CNP_OR_CUI] [EMAIL]
                 Check that the config's backend fits, by signing in to a test account and reading.
                 Give either name of the account, or both. Its password is read like the PIN below.
  --hash-pin     Read a staff PIN and print the value for staff.pinHash. The PIN comes from DGITL_SECRET
                 if that is set, else from standard input. On Windows, run bin\\dgitl-kiosk.cmd to be asked.
  --version      Print the version.
  --help         Print this text.

Exit codes: ${EXIT_CODES.ok} done or restarting, ${EXIT_CODES.broken} a part failed to load, ${EXIT_CODES.badInput} bad input, ${EXIT_CODES.backendUnfit} the backend check found a problem,
${EXIT_CODES.needsAttention} out of service or a self-check failed, ${EXIT_CODES.notRunning} not running, ${EXIT_CODES.stoppedByStaff} stopped from the staff panel.`

function say(text: string) {
  print(text)
  return EXIT_CODES.ok
}

/** The command that the arguments ask for, resolving to its exit code. Other switches are Chromium's. */
export function findCommand(
  argv: string[],
  version: string,
  profileFolder: string,
): (() => number | Promise<number>) | undefined {
  const { values, tokens } = readArguments(argv)
  // Not as a short option, which would also be found among the letters of a Chromium switch with one dash.
  if (values.help || argv.includes('-h')) return () => say(HELP)
  if (values.version) return () => say(`dgitl-kiosk ${version} (Electron ${process.versions.electron})`)

  const load = () => import('./commands')
  const configPath = () => findConfigPath(argv, process.env)
  const outFolder = typeof values.out === 'string' ? values.out : '.'
  const commands: Record<string, (operands: string[]) => Promise<number>> = {
    'hash-pin': async (operands) => (await load()).printPinHash(operands),
    'check-backend': async (account) => (await load()).checkBackend(account, configPath()),
    'check-config': async (paths) => (await load()).checkConfig(paths.length > 0 ? paths : [configPath() ?? []].flat()),
    status: async () => (await load()).printStatus(configPath(), profileFolder),
    report: async (operands) => (await load()).writeReport(operands, outFolder),
  }
  for (const [name, run] of Object.entries(commands)) {
    const asked = tokens.filter((token) => token.kind === 'option').find((option) => option.name === name)
    if (!asked) continue
    // The words before a command name the program.
    const words = tokens.filter((token) => token.kind === 'positional').filter(({ index }) => index > asked.index)
    return () => run([asked, ...words].flatMap(({ value }) => value || []))
  }
  return undefined
}
