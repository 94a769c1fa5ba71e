// Standard input and output for the commands. Writes are synchronous, since the process exits right after them.
import { readFileSync, writeSync } from 'node:fs'
import { createInterface } from 'node:readline/promises'
import { Writable } from 'node:stream'
import { isatty } from 'node:tty'
import { EXIT_CODES } from '../base/exit-codes'
import { errorCode } from '../base/failures'

const [STDIN, STDOUT, STDERR] = [0, 1, 2]

const USE_LAUNCHER =
  'On Windows this program cannot ask for a secret. Run bin\\dgitl-kiosk.cmd, in its folder, or set DGITL_SECRET.'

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

// Windows PowerShell starts what it pipes with a byte-order mark.
const asTyped = (text: string) => text.replace(/^\ufeff|[\r\n]+$/g, '')
const readPiped = () => asTyped(readFileSync(STDIN, 'utf8'))

/** On Windows, Electron cannot read the keyboard, and may have no standard input at all. */
function readPipedOnWindows() {
  try {
    return isatty(STDIN) ? '' : readPiped()
  } catch {
    return ''
  }
}

/** Asks each question without echo. The answer is undefined when the answers differ or the person backs out. */
async function ask(questions: string[]) {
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

/** A secret from DGITL_SECRET, or else from standard input. `unconfirmed` is the refusal when asking gave none. */
export async function readSecret(
  questions: string[],
  unconfirmed: string,
): Promise<{ secret: string } | { refusal: string }> {
  const given = asTyped(process.env.DGITL_SECRET ?? '')
  // No program that this one starts may inherit it.
  delete process.env.DGITL_SECRET
  if (given) return { secret: given }

  if (process.platform === 'win32') {
    const secret = readPipedOnWindows()
    return secret ? { secret } : { refusal: USE_LAUNCHER }
  }
  const secret = isatty(STDIN) ? await ask(questions) : readPiped()
  return secret === undefined ? { refusal: unconfirmed } : { secret }
}
