import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'

export const isAlive = (child: ChildProcess): boolean => child.exitCode === null && child.signalCode === null

/** A script that throws before it stops a server would otherwise leave the server running. */
export function endWithThisProcess(child: ChildProcess): void {
  const kill = () => child.kill()
  process.once('exit', kill)
  child.once('close', () => process.off('exit', kill))
}

/** The first line that a program prints, or undefined if it ends without one. Rejects if it cannot be started. */
export function firstLine(child: ChildProcess & { stdout: Readable }): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).once('line', resolve)
    child.once('error', reject).once('close', () => resolve(undefined))
  })
}

export async function end(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (!isAlive(child)) return
  const exited = once(child, 'exit')
  child.kill(signal)
  await exited
}
