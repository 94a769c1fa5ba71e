import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, writeFileSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { systemClock } from '../../src/main/base/clock.ts'
import { SELF_CHECKS } from '../../src/main/staff/self-checks.ts'
import { scratchFolder, useSandbox } from '../support/main.js'
import { OFFICE_KEY, sharedOffice } from '../support/office.js'
import { startPaying } from '../support/paying.js'

vi.mock('node:fs/promises', { spy: true })

const sandbox = useSandbox()
const DAY_SECONDS = 86_400
/** Written by the first release, while the gateway's page was open for all of the debtor's bills. */
const RELEASED_JOURNAL = new URL('../support/released/payments.json', import.meta.url)

const warnings = async (main) => [...new Set((await main.due()).map(({ earlier }) => earlier?.source ?? 'none'))]
const journalPath = ({ profileFolder }) => join(profileFolder, 'payments.json')
const storedBy = (main) => JSON.parse(readFileSync(journalPath(main), 'utf8'))
const checkShare = (main) => SELF_CHECKS.sharedFolder(main)

/** The terminal's clock, and a way to move it together with the backend's. */
function movableTime() {
  let aheadMs = 0
  const clock = { ...systemClock, epochMs: () => Date.now() + aheadMs }
  async function moveTo(epochMs) {
    aheadMs = epochMs - Date.now()
    await sandbox.settings({ clockOffsetSeconds: Math.round(aheadMs / 1000) })
  }
  return { clock, moveTo }
}

describe('an entry', () => {
  test('warns for three days, and is then erased', async () => {
    const { clock, moveTo } = movableTime()
    const main = await startPaying(sandbox, { clock })
    await main.openGateway()
    await moveTo(Date.now() + (3 * DAY_SECONDS - 600) * 1000)
    expect(await warnings(main)).toEqual(['unknown'])
    await moveTo(Date.now() + (3 * DAY_SECONDS + 600) * 1000)
    expect(await warnings(main)).toEqual(['none'])
    expect(storedBy(main).entries).toEqual([])
  })

  test.each([5, -5])("outlasts a backend's Date that is %i days off, after it or as it is made", async (days) => {
    const main = await startPaying(sandbox)
    await sandbox.settings({ tokenLifetimeSeconds: 30 * DAY_SECONDS, clockOffsetSeconds: days * DAY_SECONDS })
    await main.openGateway()
    for (const offset of [0, -days, 0]) {
      await sandbox.settings({ clockOffsetSeconds: offset * DAY_SECONDS })
      expect(await warnings(await startPaying(sandbox, { profileFolder: main.profileFolder }))).toEqual(['unknown'])
    }
  })

  test("outlasts a start with the terminal's clock reset", async () => {
    const config = { office: sharedOffice() }
    const main = await startPaying(sandbox, { config })
    await main.openGateway()
    const clock = { ...systemClock, epochMs: () => Date.UTC(2010, 0) }
    expect(await warnings(await startPaying(sandbox, { config, profileFolder: main.profileFolder, clock }))).toEqual([
      'unknown',
    ])
  })

  test('outlasts a failed read, and nothing is paid until the file has been read', async () => {
    const first = await startPaying(sandbox)
    await first.openGateway()
    const path = journalPath(first)
    renameSync(path, `${path}.whole`)
    mkdirSync(path)
    const next = await startPaying(sandbox, { profileFolder: first.profileFolder })
    const review = await next.review()
    expect((await next.pay(review)).value).toEqual({ kind: 'journal-unwritable' })

    rmdirSync(path)
    renameSync(`${path}.whole`, path)
    expect((await next.pay(review)).value.kind).toBe('changed')
    expect(await warnings(next)).toEqual(['unknown'])
  })

  test.each(['without', 'with'])('of the first release still warns, %s an office key', async (keyed) => {
    const { clock, moveTo } = movableTime()
    const { entries, key } = JSON.parse(readFileSync(RELEASED_JOURNAL, 'utf8'))
    await moveTo(entries[0].atMs + 3600_000)
    const options = {
      profileFolder: scratchFolder(),
      clock,
      config: keyed === 'with' ? { office: sharedOffice() } : {},
    }
    copyFileSync(RELEASED_JOURNAL, journalPath(options))
    const main = await startPaying(sandbox, options)
    expect(await warnings(main)).toEqual(['unknown'])

    await main.journal.add(['something else'])
    expect(await warnings(await startPaying(sandbox, options))).toEqual(['unknown'])
    await moveTo(entries[0].atMs + 4 * DAY_SECONDS * 1000)
    await warnings(main)
    expect(storedBy(main).key).not.toBe(key)
  })
})

describe('terminals that share a folder', () => {
  const terminal = (office, more) => startPaying(sandbox, { config: { office }, ...more })

  test("warn of each other's payments, until one turns out to have charged nothing", async () => {
    const office = sharedOffice()
    const [first, second] = [await terminal(office), await terminal(office)]
    const { outcome } = await first.openGateway()
    expect((await second.pay(await second.review())).value).toEqual({ kind: 'repeat-not-accepted' })
    await first.value('payments.stop', { cause: 'cancelled' })
    await outcome()
    await expect.poll(() => warnings(second)).toEqual(['none'])
    expect(await checkShare(second)).toEqual({ verdict: 'good', finding: 'shareWorks', amount: 1 })
  })

  test('write neither the key nor anything readable', async () => {
    const office = sharedOffice()
    const main = await terminal(office)
    await main.openGateway()
    expect(storedBy(main)).not.toHaveProperty('key')
    const shared = readdirSync(office.sharedFolder).map((name) => join(office.sharedFolder, name))
    expect(shared).toHaveLength(1)
    for (const path of [journalPath(main), ...shared]) {
      expect(readFileSync(path, 'utf8')).not.toMatch(
        new RegExp(`${OFFICE_KEY}|${main.visits.current.session.citizen.taxId}`),
      )
    }
  })

  test('pay while it is missing, and share the entry once it is back', async () => {
    const office = sharedOffice()
    rmdirSync(office.sharedFolder)
    const first = await terminal(office)
    await first.openGateway()
    expect((await checkShare(first)).finding).toBe('shareMissing')
    mkdirSync(office.sharedFolder)
    expect((await checkShare(first)).finding).toBe('shareAlone')
    expect(await warnings(await terminal(office))).toEqual(['unknown'])
  })

  test('pay while it hangs, and leave only one call waiting on it', async () => {
    const office = sharedOffice()
    vi.mocked(readdir)
      .mockClear()
      .mockReturnValue(new Promise(() => undefined))
    onTestFinished(() => vi.mocked(readdir).mockReset())
    const main = await terminal(office)
    await main.openGateway()
    expect((await checkShare(main)).finding).toBe('shareSlow')
    expect(vi.mocked(readdir).mock.calls.filter(([path]) => path === office.sharedFolder)).toHaveLength(1)
  })

  test('pass over stray and broken files, and name a terminal with another key', async () => {
    const office = sharedOffice()
    writeFileSync(join(office.sharedFolder, 'journal-cut.json'), '{"version":1,"entr')
    mkdirSync(join(office.sharedFolder, 'journal-folder.json'))
    execFileSync('mkfifo', [join(office.sharedFolder, 'journal-pipe.json')])
    const odd = await terminal({ ...sharedOffice('another key'), sharedFolder: office.sharedFolder })
    await odd.openGateway()
    const main = await terminal(office)
    expect(await warnings(main)).toEqual(['none'])
    expect(await checkShare(main)).toEqual({ verdict: 'bad', finding: 'shareOtherKey', amount: 1 })
  })
})
