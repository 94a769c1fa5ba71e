import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { spawnSandbox } from 'dgitl-kiosk/testing'
import { stop } from '../../scripts/lib/process.js'
import { benchmarks } from './benchmarks.js'

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks)
if (!names.every((name) => name in benchmarks)) stop(`The benchmarks are: ${Object.keys(benchmarks).join(', ')}`)

const folder = mkdtempSync(join(tmpdir(), 'dgitl-bench-'))
const sandbox = await spawnSandbox(join(folder, 'sandbox'))
console.log(`${cpus().length} × ${cpus()[0].model}`)
try {
  for (const name of names) {
    await sandbox.reset()
    for (const { what, unit, ours, yardstick, target } of await benchmarks[name]({ folder, sandbox })) {
      const ratio = ours / yardstick
      const figures = `${ours.toFixed(1)} / ${yardstick.toFixed(1)} ${unit}`
      const verdict = `${ratio <= target ? 'within' : 'OVER'} ${target}`
      console.log(`${what.padEnd(48)} ${figures.padEnd(22)} ratio ${ratio.toFixed(2)}  ${verdict}`)
    }
  }
} finally {
  await sandbox.stop()
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}
