import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { resolveElectron } from '../../scripts/lib/electron-runtime.js'
import { projectRoot } from '../../scripts/lib/process.js'
import { peakMemoryMbOf } from '../support/footprint.js'
import { mediansInTurns } from './statistics.js'

const TERMINALS = 30
const VISITS_A_DAY = 25
const VISIT = [
  { event: 'visit.begun' },
  { event: 'bridge.call', method: 'session.signIn', outcome: 'ok', durationMs: 337 },
  { event: 'filing.opened', form: 4 },
  { event: 'filing.ended', form: 4, outcome: 'filed' },
  { event: 'payment.started', way: 'card' },
  { event: 'payment.ended', way: 'card', outcome: 'paid' },
  { event: 'visit.ended', outcome: 'logout', durationMs: 7274 },
]

function* linesOf(terminal, days) {
  for (let day = 1; day <= days; day++) {
    for (let visit = 0; visit < VISITS_A_DAY; visit++) {
      for (const [second, fields] of VISIT.entries()) {
        const time = new Date(Date.UTC(2026, 0, day, 6, visit * 20, second))
        yield `${JSON.stringify({ level: 30, v: 1, time, terminal, ...fields })}\n`
      }
    }
  }
}

/** Writes `days` of every terminal's log. Returns a function that reports on them and gives the memory that it took. */
function reportOn(days, parent) {
  const folder = join(parent, `logs-of-${days}-days`)
  mkdirSync(folder)
  for (let number = 1; number <= TERMINALS; number++) {
    writeFileSync(join(folder, `hol-${number}.log`), [...linesOf(`hol-${number}`, days)].join(''))
  }

  return async () => {
    const { executable, args } = resolveElectron()
    const child = spawn(executable, [projectRoot, ...args, '--report', '2026', folder, '--out', folder])
    let peakMb = 0
    const watch = setInterval(() => (peakMb = Math.max(peakMb, peakMemoryMbOf(child.pid))), 10)
    const [status] = await once(child, 'exit')
    clearInterval(watch)
    if (status !== 0) throw new Error(`The report ended with ${status}`)
    const lastRow = `hol-${TERMINALS};Plăți;Plătite și înregistrate;;${days * VISITS_A_DAY}\r`
    if (!readFileSync(join(folder, 'raport-2026.csv'), 'utf8').includes(lastRow)) throw new Error('Lines were left out')
    return peakMb
  }
}

export async function report({ folder }) {
  const medians = await mediansInTurns(3, reportOn(365, folder), reportOn(31, folder))
  return [{ what: 'Memory for the report of a year / a month', unit: 'MB', target: 1.5, ...medians }]
}
