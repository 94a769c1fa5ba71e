// Commands run before Electron is ready, so they need no display.
import { readFileSync, writeSync } from 'node:fs'
import { createInterface } from 'node:readline/promises'
import { Writable } from 'node:stream'
import { isatty } from 'node:tty'
import { hashPin, isAcceptablePin } from '../staff/pin'
import { EXIT_CODES } from './exit-codes'

const [STDIN, STDOUT, STDERR] = [0, 1, 2]

const HELP = `Usage: dgitl-kiosk [option]

  --config FILE  Run with this config. Without it: the file named by DGITL_CONFIG, else
                 terminal.json in /etc/dgitl-kiosk or %ProgramData%\\dgitl-kiosk, else the demo.
  --hash-pin     Read a staff PIN from standard input and print the value for staff.pinHash.
  --version      Print the version.
  --help         Print this text.

Exit codes: ${EXIT_CODES.ok} done or restarting, ${EXIT_CODES.badInput} bad input, ${EXIT_CODES.stoppedByStaff} stopped from the staff panel.`

function say(text: string) {
  writeSync(STDOUT, `${text}\n`)
  return EXIT_CODES.ok
}

function refuse(reason: string) {
  writeSync(STDERR, `${reason}\n`)
  return EXIT_CODES.badInput
}

/** Undefined when the two entries differ or the person backs out. */
async function askPinTwice(): Promise<string | undefined> {
  const noEcho = new Writable({ write: (_chunk, _encoding, next) => next() })
  const prompt = createInterface({ input: process.stdin, output: noEcho, terminal: true })
  const lines = prompt[Symbol.asyncIterator]()
  async function ask(question: string) {
    writeSync(STDERR, question)
    const line = await lines.next()
    writeSync(STDERR, '\n')
    return line.done ? undefined : line.value
  }
  const pin = await ask('New PIN: ')
  const confirmed = pin !== undefined && pin === (await ask('Again: '))
  prompt.close()
  return confirmed ? pin : undefined
}

async function printPinHash(following: string | undefined) {
  if (following && !following.startsWith('-')) {
    return refuse('The PIN is read from standard input: an argument would stay in the shell history.')
  }
  const pin = (isatty(STDIN) ? await askPinTwice() : readFileSync(STDIN, 'utf8'))?.trim()
  if (pin === undefined) return refuse('The PIN was not confirmed.')
  if (!isAcceptablePin(pin)) return refuse('A PIN has 6 to 12 digits, and is not a run such as 111111 or 123456.')
  return say(await hashPin(pin))
}

/** The command that the arguments ask for, resolving to its exit code. Other switches are Chromium's. */
export function findCommand(argv: string[], version: string): (() => number | Promise<number>) | undefined {
  if (argv.includes('--help') || argv.includes('-h')) return () => say(HELP)
  if (argv.includes('--version')) return () => say(`dgitl-kiosk ${version} (Electron ${process.versions.electron})`)
  const words = argv.flatMap((argument) => argument.split('='))
  if (words.includes('--hash-pin')) return () => printPinHash(words[words.indexOf('--hash-pin') + 1])
  return undefined
}
