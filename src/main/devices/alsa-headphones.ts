import { spawn } from 'node:child_process'
import { runProgram, type Environment } from '../base/run-program'

const READ_DEADLINE_MS = 5_000
/** A jack's state in `amixer contents`. A "Phantom Jack" has no switch, and always says that it is on. */
const JACK = /name='[^']*Headphone(?![^']*Phantom)[^']* Jack'.*\n.*\n\s*: values=(on|off)/g

/** Undefined where the sound card cannot tell. */
async function arePluggedIn(signal: AbortSignal, env?: Environment) {
  const read = await runProgram('amixer', ['contents'], { deadlineMs: READ_DEADLINE_MS, signal, env })
  const jacks = read.kind === 'succeeded' ? [...read.output.toString().matchAll(JACK)] : []
  return jacks.length > 0 ? jacks.some(([, state]) => state === 'on') : undefined
}

/**
 * Reports each time that headphones go in or come out, until `signal` is aborted. What is in the jack at the start is
 * not reported: it may be the kiosk's own loudspeaker. Once the jack cannot be read, the headphones count as out.
 */
export async function watchHeadphones(onChange: (areIn: boolean) => void, signal: AbortSignal, env?: Environment) {
  let areIn = await arePluggedIn(signal, env)
  if (areIn === undefined) return

  function note(now: boolean) {
    if (now !== areIn && !signal.aborted) onChange(now)
    areIn = now
  }
  // Into a pipe, amixer would hold its lines back until a block is full.
  const events = spawn('stdbuf', ['-oL', 'amixer', 'events'], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
    signal,
  })
  // Whatever the failure, the output ends.
  events.on('error', () => undefined)
  await events.stdout.forEach(async () => note((await arePluggedIn(signal, env)) ?? false))
  note(false)
}
