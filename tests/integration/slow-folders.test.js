// Opening a pipe that nobody writes to holds one of Node's threads, as a call to a dead share does.
import { execFileSync } from 'node:child_process'
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createAuditLog } from '../../src/main/base/audit-log.ts'
import { slowFolderQueue } from '../../src/main/base/slow-folders.ts'
import { claimFileIn } from '../../src/main/devices/scan-folder-claim.ts'
import { Health } from '../../src/main/health/health.ts'
import { scratchFolder, useSandbox } from '../support/main.js'
import { bySavedCard, startPaying } from '../support/paying.js'

const sandbox = useSandbox()

function hangAt(path) {
  execFileSync('mkfifo', [path])
  onTestFinished(() => {
    const bothEnds = openSync(path, 'r+')
    rmSync(path)
    closeSync(bothEnds)
  })
  return path
}

test('with the scan folder, the metrics file, a save and two more folders hanging, the terminal goes on', async () => {
  const [profileFolder, scans, dead] = [scratchFolder(), scratchFolder(), scratchFolder()]
  hangAt(claimFileIn(scans))
  const audit = createAuditLog(join(profileFolder, 'logs'))
  onTestFinished(() => audit.close())
  const config = {
    mode: 'counter',
    metrics: { file: hangAt(join(dead, 'kiosk.prom')) },
    devices: { scanner: { folder: scans } },
  }
  const main = await startPaying(sandbox, { profileFolder, audit, config })

  void main.devices.scanner.feeds()
  const page = new EventEmitter()
  new Health({ ...main, page }, audit, '2.0.0')
  page.emit('revealed')
  void main.devices.disk.save(hangAt(join(dead, 'act.pdf')), new Uint8Array(1))
  for (const name of ['share', 'stick']) {
    const path = hangAt(join(dead, name))
    slowFolderQueue()(() => readFile(path)).catch(() => undefined)
  }

  const [card] = await main.value('payments.cards')
  const review = await main.review()
  await main.pay(review, bySavedCard(card.id))
  expect(await main.outcomeOf(review)).toEqual({ kind: 'paid' })
  expect(readFileSync(join(profileFolder, 'payments.json'), 'utf8')).toContain('accepted')
  await main.call('visit.end')
  await expect.poll(() => readFileSync(join(profileFolder, 'logs/audit.log'), 'utf8')).toContain('visit.ended')
})
