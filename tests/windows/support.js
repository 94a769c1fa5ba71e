import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { setTimeout } from 'node:timers/promises'
import { getConfig } from 'app-builder-lib/out/util/config/config.js'
import { projectRoot } from '../../scripts/lib/process.js'

export const scratch = process.env.DGITL_SCRATCH
export const builderConfig = await getConfig(projectRoot, null, null)

export const DEADLINE_MS = 120_000

/** Starts a program, whose input stays open. `ended` rejects if it is missing or hangs. */
export function start(command, args, settings) {
  let child
  const ended = new Promise((resolve, reject) => {
    child = execFile(command, args, { timeout: DEADLINE_MS, ...settings }, (error, stdout, stderr) =>
      error && !Number.isInteger(error.code) ? reject(error) : resolve({ status: child.exitCode, stdout, stderr }),
    )
  })
  let printed = ''
  child.stdout.on('data', (text) => (printed += text))

  async function waitToSee(words) {
    const deadline = Date.now() + DEADLINE_MS
    while (!printed.includes(words)) {
      assert.ok(child.exitCode === null && Date.now() < deadline, `"${words}" never came after: ${printed}`)
      await setTimeout(100)
    }
  }
  return { input: child.stdin, ended, waitToSee }
}
