// Standard input and output for the commands. Writes are synchronous, since the process exits right after them.
import { readFileSync, writeSync } from 'node:fs'
import { createInterface } from 'node:readline/promises'
import { Writable } from 'node:stream'
import { isatty } from 'node:tty'
import { EXIT_CODES } from '../base/exit-codes'
import { errorCode } from '../base/failures'

const [STDIN, STDOUT, STDERR] = [0, 1, 2]

export function print(text: string) {
  try {
    writeSync(STDOUT, `${text}\n`)
  } catch (error) {
    // A reader such as `head` may leave early. The exit code still counts.
    if (errorCode(error) !== 'EPIPE') throw error
  }
}

/** Says what is wrong with the command's input, and gives the exit code for that. */
export function refuse(reason: string) {
  writeSync(STDERR, `${reason}\n`)
  return EXIT_CODES.badInput
}

/**
 * A secret from standard input, without its line ending. At a terminal each question is asked without echo, and the
 * secret is undefined when the answers differ or the person backs out.
 */
export async function readSecret(...questions: string[]): Promise<string | undefined> {
  // Windows PowerShell starts what it pipes with a byte-order mark.
  if (!isatty(STDIN)) return readFileSync(STDIN, 'utf8').replace(/^\ufeff|[\r\n]+$/g, '')

  const noEcho = new Writable({ write: (_chunk, _encoding, next) => next() })
  const prompt = createInterface({ input: process.stdin, output: noEcho, terminal: true })
  const lines = prompt[Symbol.asyncIterator]()
  const answers = new Set<string | undefined>()
  for (const question of questions) {
    writeSync(STDERR, question)
    const line = await lines.next()
    writeSync(STDERR, '\n')
    answers.add(line.done ? undefined : line.value)
    if (line.done) break
  }
  prompt.close()
  return answers.size === 1 ? [...answers][0] : undefined
}
