import { execFileSync } from 'node:child_process'
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  writeFileSync,
} from 'node:fs'
import { readdir, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { systemClock } from '../../src/main/base/clock.ts'
import { SELF_CHECKS } from '../../src/main/staff/self-checks.ts'
import { scratchFolder, useSandbox } from '../support/main.js'
import { OFFICE_KEY, sharedOffice } from '../support/office.js'
import { BY_PHONE, bySavedCard, startPaying } from '../support/paying.js'
import { startWriting, WRITES } from '../support/writes.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

vi.mock('node:fs/promises', { spy: true })

const sandbox = useSandbox()
const DAY_SECONDS = 86_400
/** Written by the first release, while the gateway's page was open for all of the debtor's bills. */
const RELEASED_JOURNAL = new URL('../support/released/payments.json', import.meta.url)

/** Written by version 1.1.0 in an office: accepted bills, a fee, and a fine, a form and a reply that got no answer. */
const RELEASED_OFFICE = new URL('../support/released/office/', import.meta.url)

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
  test('warns for 30 days while its bill is listed, and is then erased', async () => {
    const { clock, moveTo } = movableTime()
    await sandbox.settings({ tokenLifetimeSeconds: 40 * DAY_SECONDS })
    const main = await startPaying(sandbox, { clock })
    await main.openGateway()
    await moveTo(Date.now() + (30 * DAY_SECONDS - 600) * 1000)
    expect(await warnings(main)).toEqual(['unknown'])
    await moveTo(Date.now() + (30 * DAY_SECONDS + 600) * 1000)
    await main.value('payments.cards')
    expect(await warnings(main)).toEqual(['none'])
    expect(storedBy(main).entries).toEqual([])
  })

  test.each([40, -40])("outlasts a backend's Date that is %i days off, after it or as it is made", async (days) => {
    await sandbox.settings({ clockOffsetSeconds: days * DAY_SECONDS })
    const main = await startPaying(sandbox)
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

  test('outlasts a failed read, and the payer is asked until the file has been read', async () => {
    const first = await startPaying(sandbox)
    await first.openGateway()
    const path = journalPath(first)
    renameSync(path, `${path}.whole`)
    mkdirSync(path)
    const next = await startPaying(sandbox, { profileFolder: first.profileFolder })
    const review = await next.review()
    expect((await next.pay(review)).value).toEqual({ kind: 'repeat-not-accepted' })

    rmdirSync(path)
    renameSync(`${path}.whole`, path)
    expect((await next.pay(review, undefined, true)).value.kind).toBe('changed')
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

    expect(storedBy(main).version).toBe(2)
    expect(await warnings(await startPaying(sandbox, options))).toEqual(['unknown'])
    await moveTo(entries[0].atMs + 31 * DAY_SECONDS * 1000)
    await warnings(await startPaying(sandbox, options))
    expect(storedBy(main).key).not.toBe(key)
  })

  test.each(['its own', "another terminal's"])('of version 1 in %s file still warns of everything', async (whose) => {
    const { clock, moveTo } = movableTime()
    const own = new URL('payments.json', RELEASED_OFFICE)
    await moveTo(JSON.parse(readFileSync(own, 'utf8')).entries[0].atMs + 60_000)
    const options = { profileFolder: scratchFolder(), clock, config: { office: sharedOffice() } }
    if (whose === 'its own') copyFileSync(own, journalPath(options))
    else cpSync(new URL('share', RELEASED_OFFICE), options.config.office.sharedFolder, { recursive: true })

    const main = await startPaying(sandbox, options)
    expect(await warnings(main)).toEqual(['accepted'])
    expect((await main.value('payments.findFine', { series: '\u015E1', number: '42' })).earlier.source).toBe('unknown')
    const fee = await main.review({ kind: 'fee', kindId: '1', amountBani: 19_99, details: 'Dosar 12' })
    expect(fee.lines[0].earlier.source).toBe('accepted')
    const filer = await startWriting(sandbox, options)
    await filer.signIn(accounts.debtor)
    for (const name of ['forms.file', 'requests.reply']) {
      const { failure } = await filer.call(name, await WRITES[name].prepare(filer))
      expect(failure, name).toMatchObject({ kind: 'held-back', earlier: { state: 'unanswered' } })
    }
  })

  test.each([
    ['cut off', (text) => text.slice(0, -150)],
    ['mistyped', (text) => text.replace(/(.*)"revision":\d/, '$1"revision":"0"')],
  ])('that is readable in a file that is %s still warns, and all else asks for three days', async (_how, damage) => {
    const { clock, moveTo } = movableTime()
    await sandbox.settings({ tokenLifetimeSeconds: 40 * DAY_SECONDS })
    const first = await startPaying(sandbox)
    await first.openGateway()
    await first.journal.begin(await first.journal.look('filing'), { about: ['something else'] })
    writeFileSync(journalPath(first), damage(readFileSync(journalPath(first), 'utf8')))
    const fee = { kind: 'fee', kindId: '1', amountBani: 5_00, details: '' }
    const restart = () => startPaying(sandbox, { profileFolder: first.profileFolder, clock })
    for (const start of [1, 2]) {
      const main = await restart()
      expect([await warnings(main), (await main.review(fee)).asksFirst], `start ${start}`).toEqual([
        ['unknown'],
        'unchecked',
      ])
    }
    await moveTo(Date.now() + 4 * DAY_SECONDS * 1000)
    expect((await (await restart()).review(fee)).asksFirst).toBeUndefined()
  })
})

describe('terminals that share a folder', () => {
  const terminal = (office, more) => startPaying(sandbox, { config: { office }, ...more })
  async function payUnchecked(main) {
    const review = await main.review()
    expect(review.asksFirst).toBe('unchecked')
    expect((await main.pay(review, undefined, true)).value.kind).toBe('started')
  }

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

  test('take their own entries back from it, and do not overwrite them', async () => {
    const office = sharedOffice()
    const first = await terminal(office)
    await first.openGateway()
    writeFileSync(journalPath(first), '')
    const next = await terminal(office, { profileFolder: first.profileFolder })
    // Nothing shows that the copy had every entry.
    expect((await next.review({ kind: 'fee', kindId: '1', amountBani: 5_00, details: '' })).asksFirst).toBe('unchecked')
    expect(storedBy(next).entries).toHaveLength(1)
    expect([await warnings(next), await warnings(await terminal(office))]).toEqual([['unknown'], ['unknown']])
  })

  test('take back the whole of an entry that was cut off in the middle', async () => {
    const office = sharedOffice()
    const first = await terminal(office)
    await first.openGateway()
    const text = readFileSync(journalPath(first), 'utf8')
    writeFileSync(journalPath(first), text.slice(0, text.indexOf('"about"') + 70))
    expect(await warnings(await terminal(office, { profileFolder: first.profileFolder }))).toEqual(['unknown'])
  })

  test('all ask first when one of them has lost entries for good', async () => {
    const [office, profileFolder] = [sharedOffice(), scratchFolder()]
    writeFileSync(journalPath({ profileFolder }), '')
    for (const more of [{ profileFolder }, {}]) {
      expect((await (await terminal(office, more)).review()).asksFirst).toBe('unchecked')
    }
  })

  test("do not take each other's booking for that of a link that can still charge", async () => {
    const office = sharedOffice()
    const [first, second] = [await terminal(office), await terminal(office)]
    const review = await first.review()
    await first.pay(review, BY_PHONE)
    await second.pay(await second.review(), bySavedCard((await second.value('payments.cards'))[0].id), true)
    await first.value('payments.stop', { cause: 'cancelled' })
    expect(await first.outcomeOf(review)).toEqual({ kind: 'one-booked' })
  })

  test.each([1, 2, 3, 4])('charge once when both pay at the same moment, round %i', async () => {
    await sandbox.settings({ bookingDelaySeconds: 3600 })
    const office = sharedOffice()
    const both = [await terminal(office), await terminal(office)]
    const reviews = await Promise.all(both.map((main) => main.review()))
    const way = bySavedCard((await both[0].value('payments.cards'))[0].id)
    const answers = await Promise.all(both.map((main, at) => main.pay(reviews[at], way)))
    const charges = (await sandbox.ledger()).length
    expect(charges).toBeLessThanOrEqual(1)
    expect(answers.filter(({ value }) => value.kind === 'changed')).toHaveLength(2 - charges)
  })

  test('write again at once when a reader was in the way, as on SMB', async () => {
    const office = sharedOffice()
    const main = await terminal(office)
    await checkShare(main)
    vi.mocked(rename).mockRejectedValueOnce(Object.assign(new Error('in use'), { code: 'ENOENT' }))
    expect((await checkShare(main)).verdict).toBe('good')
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

  test('ask first while it is missing, and share the entry once it is back', async () => {
    const office = sharedOffice()
    rmdirSync(office.sharedFolder)
    const first = await terminal(office)
    await payUnchecked(first)
    expect((await checkShare(first)).finding).toBe('shareMissing')
    mkdirSync(office.sharedFolder)
    expect((await checkShare(first)).finding).toBe('shareAlone')
    expect(await warnings(await terminal(office))).toEqual(['unknown'])
  })

  test('ask first while it hangs, and leave only one call waiting on it', async () => {
    const office = sharedOffice()
    // Earlier tests' terminals still retry their own folders. If those hung too, no turn would be left for later tests.
    vi.mocked(readdir)
      .mockClear()
      .mockImplementation(async (path, options) =>
        path === office.sharedFolder ? new Promise(() => undefined) : readdirSync(path, options),
      )
    onTestFinished(() => vi.mocked(readdir).mockReset())
    const main = await terminal(office)
    await payUnchecked(main)
    expect((await checkShare(main)).finding).toBe('shareSlow')
    expect(vi.mocked(readdir).mock.calls.filter(([path]) => path === office.sharedFolder)).toHaveLength(1)
  })

  test('ask first beside a broken file, pass over stray ones, and name a terminal with another key', async () => {
    const office = sharedOffice()
    writeFileSync(join(office.sharedFolder, 'journal-cut.json'), '{"version":1,"entr')
    mkdirSync(join(office.sharedFolder, 'journal-folder.json'))
    execFileSync('mkfifo', [join(office.sharedFolder, 'journal-pipe.json')])
    const odd = await terminal({ ...sharedOffice('another key'), sharedFolder: office.sharedFolder })
    await payUnchecked(odd)
    const main = await terminal(office)
    expect(await warnings(main)).toEqual(['none'])
    expect(await checkShare(main)).toEqual({ verdict: 'bad', finding: 'shareOtherKey', amount: 1 })
  })
})
