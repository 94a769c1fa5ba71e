import { spawn } from 'node:child_process'

export type Environment = Record<string, string | undefined>

export interface RunOptions {
  deadlineMs: number
  /** People's text and documents go here: arguments are visible to every user of the machine. */
  input?: Uint8Array | string
  signal?: AbortSignal
  /** Added to this process's own environment. */
  env?: Environment
  maxOutputBytes?: number
  /** A program that has to be stopped gets SIGTERM and this long to exit, before it is killed. */
  stopGraceMs?: number
}

export type ProgramOutcome =
  | { kind: 'succeeded'; output: Buffer }
  | { kind: 'failed'; complaint: string }
  | { kind: 'not-installed' }
  | { kind: 'timed-out' }
  | { kind: 'aborted' }
  | { kind: 'too-much-output' }

const DEFAULT_MAX_OUTPUT_BYTES = 1024 * 1024
const MAX_COMPLAINT_LENGTH = 4096

/** Runs a program without a shell. It is stopped at the deadline, on abort, or when it writes too much. */
export function runProgram(command: string, args: string[], options: RunOptions): Promise<ProgramOutcome> {
  const { deadlineMs, input, signal, env, stopGraceMs, maxOutputBytes = DEFAULT_MAX_OUTPUT_BYTES } = options
  if (signal?.aborted) return Promise.resolve({ kind: 'aborted' })

  return new Promise((resolve) => {
    // The C locale keeps the messages that we read in English.
    const child = spawn(command, args, { env: { ...process.env, ...env, LC_ALL: 'C' }, windowsHide: true })
    const chunks: Buffer[] = []
    let outputBytes = 0
    let complaint = ''
    let stopping: { outcome: ProgramOutcome; grace: NodeJS.Timeout } | undefined

    // Does not wait for the exit: a program stuck in a device driver outlives even SIGKILL.
    const finish = (outcome: ProgramOutcome) => {
      clearTimeout(deadline)
      clearTimeout(stopping?.grace)
      signal?.removeEventListener('abort', abort)
      if (child.pid !== undefined) child.kill('SIGKILL')
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy()
      resolve(stopping?.outcome ?? outcome)
    }
    const stop = (outcome: ProgramOutcome) => {
      if (stopGraceMs === undefined || child.pid === undefined) return finish(outcome)
      if (stopping) return
      stopping = { outcome, grace: setTimeout(() => finish(outcome), stopGraceMs) }
      child.kill('SIGTERM')
    }
    const abort = () => stop({ kind: 'aborted' })
    const deadline = setTimeout(() => stop({ kind: 'timed-out' }), deadlineMs)
    signal?.addEventListener('abort', abort)

    child.on('error', () => finish({ kind: 'not-installed' }))
    child.on('close', (code) =>
      finish(code === 0 ? { kind: 'succeeded', output: Buffer.concat(chunks) } : { kind: 'failed', complaint }),
    )
    child.stdout.on('data', (chunk: Buffer) => {
      outputBytes += chunk.length
      if (outputBytes > maxOutputBytes) stop({ kind: 'too-much-output' })
      else chunks.push(chunk)
    })
    child.stderr.on('data', (chunk: Buffer) => {
      complaint = (complaint + chunk.toString()).slice(-MAX_COMPLAINT_LENGTH)
    })
    // A program that quits before reading its input breaks the pipe; its exit code is reported instead.
    child.stdin.on('error', () => undefined)
    child.stdin.end(input)
  })
}
