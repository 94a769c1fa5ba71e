import { readFileSync, writeSync } from 'node:fs'
import { createInterface } from 'node:readline/promises'
import { Writable } from 'node:stream'
import { isatty } from 'node:tty'
import { EXIT_CODES } from '../base/exit-codes'
import { hashPin, isAcceptablePin } from '../config/pin-hash'

const [STDIN, STDOUT, STDERR] = [0, 1, 2]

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

export async function printPinHash(following: string | undefined) {
  if (following && !following.startsWith('-')) {
    return refuse('The PIN is read from standard input: an argument would stay in the shell history.')
  }
  const pin = (isatty(STDIN) ? await askPinTwice() : readFileSync(STDIN, 'utf8'))?.trim()
  if (pin === undefined) return refuse('The PIN was not confirmed.')
  if (!isAcceptablePin(pin)) return refuse('A PIN has 6 to 12 digits, and is not a run such as 111111 or 123456.')
  writeSync(STDOUT, `${await hashPin(pin)}\n`)
  return EXIT_CODES.ok
}
