import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { systemClock } from '../../src/main/base/clock.ts'
import { staffHandlers } from '../../src/main/bridge/handlers/staff.ts'
import { isAcceptablePin } from '../../src/main/config/pin-hash.ts'
import { describeReport } from '../../src/main/commands/backend-report-text.ts'
import { PinLock } from '../../src/main/staff/pin-lock.ts'
import { loadConfig } from '../../src/main/config/load.ts'
import { verdictOn } from '../../src/shared/backend-report.ts'
import { contract } from '../../src/shared/contract/index.ts'
import { scratchFolder, startMain, useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { STAFF_CONFIG, STAFF_PIN } from '../support/staff-pin.js'

const sandbox = useSandbox()
const handlers = (services) => staffHandlers(services, { appVersion: '1.2.3' })
const start = ({ config, ...options } = {}) =>
  startMain(sandbox, { handlers, config: { ...STAFF_CONFIG, ...config }, ...options })

async function startUnlocked(options) {
  const main = await start(options)
  expect(await main.value('staff.unlock', { pin: STAFF_PIN })).toEqual({ kind: 'opened' })
  return main
}

describe('the PIN', () => {
  test('guards every staff method, and only until the visit ends', async () => {
    const main = await startUnlocked()
    await main.value('staff.overview')
    await main.call('visit.end')
    const guarded = Object.keys(contract).filter((name) => /^staff\.(?!pinPolicy|unlock)/.test(name))
    expect(guarded).toContain('staff.exit')
    for (const name of guarded) expect((await main.call(name)).failure, name).toEqual({ kind: 'forbidden' })
  })

  test('has no default on a configured terminal, even one on the sandbox', async () => {
    const demo = await start({ loaded: loadConfig(undefined) })
    const { pin } = await demo.value('staff.pinPolicy')
    expect(await demo.value('staff.unlock', { pin })).toEqual({ kind: 'opened' })

    const main = await start({ loaded: { ...loadConfig(undefined), path: 'terminal.json' } })
    expect(await main.value('staff.pinPolicy')).toEqual({ kind: 'no-pin' })
    expect((await main.call('staff.unlock', { pin })).failure).toEqual({ kind: 'forbidden' })
    expect(await (await start()).value('staff.unlock', { pin })).toMatchObject({ kind: 'wrong' })
  })

  test('locks after five guesses, over a restart too, for longer each time', async () => {
    let aheadMinutes = 0
    const clock = { ...systemClock, epochMs: () => Date.now() + aheadMinutes * 60_000 }
    const options = { clock, profileFolder: scratchFolder() }
    const first = await start(options)
    for (const attemptsLeft of [4, 3, 2, 1]) {
      expect(await first.value('staff.unlock', { pin: '1' })).toEqual({ kind: 'wrong', attemptsLeft })
    }
    await first.value('staff.unlock', { pin: '1' })

    const { value } = await start(options)
    expect(await value('staff.unlock', { pin: STAFF_PIN })).toEqual({ kind: 'locked', minutesLeft: 5 })
    aheadMinutes = 5
    expect(await value('staff.unlock', { pin: '1' })).toEqual({ kind: 'locked', minutesLeft: 10 })
    aheadMinutes = -1_000_000
    expect(await value('staff.unlock', { pin: STAFF_PIN })).toEqual({ kind: 'locked', minutesLeft: 10 })
    aheadMinutes += 10
    expect(await value('staff.unlock', { pin: STAFF_PIN })).toEqual({ kind: 'opened' })
  })

  test('is still limited on a full disk', async () => {
    const lock = new PinLock({ read: async () => undefined, write: () => Promise.reject(new Error()) }, systemClock)
    for (let guess = 0; guess < 5; guess++) await lock.guess(async () => false)
    expect(await lock.guess(async () => true)).toMatchObject({ kind: 'locked' })
  })

  test('is found in a config that is no longer JSON', () => {
    const path = join(scratchFolder(), 'terminal.json')
    writeFileSync(path, `${JSON.stringify(STAFF_CONFIG)},`)
    expect(loadConfig(path)).toMatchObject({ problems: [{ code: 'notJson' }], config: STAFF_CONFIG })
  })

  test('must be long and not obvious', () => {
    const pins = ['', '9051', '000000', '123456', '987654', '1234567890', '90517a', '9051729051729', '905172']
    expect(pins.filter(isAcceptablePin)).toEqual(['905172'])
  })
})

test('the config in force shows defaults and no secret', async () => {
  const main = await startUnlocked({ config: { backend: { proxy: 'http://kiosk:s3c@ret@127.0.0.1:3128' } } })
  const { settings } = await main.value('staff.overview')
  expect(settings).toContainEqual({ key: 'idle.warnAfterSeconds', value: '120' })
  expect(settings).toContainEqual({ key: 'backend.proxy', value: 'http://•••@127.0.0.1:3128' })
  expect(settings).toContainEqual({ key: 'staff.pinHash', value: '•••' })
})

test('out of service survives a restart until staff undo it', async () => {
  const profileFolder = scratchFolder()
  for (const closed of [true, false]) {
    await (await startUnlocked({ profileFolder })).value('staff.setClosed', { closed })
    const { availability } = await start({ profileFolder })
    await availability.loaded
    expect(availability.state).toBe(closed ? 'closed' : 'open')
  }
})

test('self-checks tell a working part from a broken or absent one', async () => {
  const main = await startUnlocked({ config: { mode: 'counter' } })
  const finding = async (name) => (await main.value('staff.selfCheck', { name })).finding
  const names = ['backend', 'clock', 'keyring', 'printer']
  expect(await Promise.all(names.map(finding))).toEqual([
    'backendAnswers',
    'clockRight',
    'keyringMissing',
    'deviceNotConfigured',
  ])
  expect((await main.call('staff.printTestPage')).failure).toEqual({ kind: 'device', problem: 'printer-missing' })
  await sandbox.settings({ clockOffsetSeconds: 3600 })
  expect(await finding('clock')).toBe('clockBehind')
  await sandbox.fault({ path: '/', kind: 'html', status: 503 })
  expect(await main.value('staff.selfCheck', { name: 'backend' })).toMatchObject({ cause: 'backend-down' })
  expect(await finding('clock')).toBe('clockUnknown')
  await sandbox.clearFaults()
  await sandbox.fault({ path: '/', kind: 'dropBefore' })
  expect([await finding('backend'), await finding('clock')]).toEqual(['backendSilent', 'clockUnknown'])
})

describe('the backend check', () => {
  const findingOf = (report, path) => report.calls.find(({ call }) => call.includes(path)).finding

  test('finds the sandbox as assumed, only reads, and signs nobody in', async () => {
    const main = await startUnlocked()
    const { debtor, company } = accounts
    for (const account of [debtor, { ...company, identifier: company.email }]) {
      await sandbox.clearCalls()
      const { token, otherToken, calls, forms } = await main.value('staff.checkBackend', account)
      expect(token.acceptedIssuers.slice(0, 2)).toEqual([token.issuer, otherToken.issuer].sort())
      const unfit = calls.filter(({ finding }) => finding.kind !== 'skipped' && finding.differences?.length !== 0)
      expect(unfit).toEqual([])
      expect(forms.length).toBeGreaterThan(50)
      expect(forms.filter(({ finding }) => finding.leftOut?.length !== 0)).toEqual([])
      const rest = (await sandbox.calls()).slice(2)
      expect(rest.length).toBeGreaterThan(10)
      expect(rest.filter(({ method, path }) => method !== 'GET' || /delete|remove/.test(path))).toEqual([])
    }
    expect(await main.value('session.current')).toBeNull()
  })

  test('names each field that differs, and never a value', async () => {
    const main = await startUnlocked({ config: { backend: { issuers: ['https://other.example/login'] } } })
    const card = { id: '7', card_type: ['SECRET'], card_exp: null, holder: 'SECRET', 1580312400122: 1 }
    await sandbox.fault({ path: '/api/get-cards', kind: 'reply', body: { status_code: 200, data: [card, card] } })
    await sandbox.fault({ path: '/api/dgitl/solicitari-list', kind: 'reply', body: { status_code: 200, data: [] } })
    await sandbox.fault({ path: '/api/amenzi', kind: 'html', status: 404 })
    await sandbox.fault({ path: '/api/announcements', kind: 'error', status: 403, messages: ['SECRET'] })
    await sandbox.fault({ path: '/api/get-taxes', kind: 'dropBefore' })

    const report = await main.value('staff.checkBackend', accounts.debtor)
    expect(findingOf(report, 'get-cards').differences).toEqual([
      { kind: 'type', field: 'data[].card_type', expected: 'text', found: 'list' },
      { kind: 'missing', field: 'data[].mcard' },
      { kind: 'type', field: 'data[].card_exp', expected: 'text', found: 'null' },
      { kind: 'unknown', field: 'data[].holder' },
      { kind: 'unknown', field: 'data[].*' },
    ])
    expect(findingOf(report, 'solicitari-list').emptyLists).toEqual(['data'])
    expect(findingOf(report, 'solicitare-view')).toEqual({ kind: 'skipped' })
    expect(findingOf(report, 'amenzi')).toEqual({ kind: 'not-json', status: 404 })
    expect(findingOf(report, 'announcements')).toEqual({ kind: 'refused', status: 403 })
    expect(findingOf(report, 'get-taxes').kind).toBe('failed')
    expect(report.token).toEqual({
      issuer: `${sandbox.url}/api/auth/login-cnp`,
      acceptedIssuers: ['https://other.example/login'],
      hasExpiry: true,
    })
    expect(JSON.stringify([report, main.events])).not.toMatch(/SECRET|1580312400122|Popescu/)
  })

  test('tries the other way of signing in, and minds a missing way only if it is the first', async () => {
    await sandbox.fault({ path: '/api/auth/login-cnp', kind: 'laravel', status: 422 })
    const account = { ...accounts.debtor, identifier: accounts.debtor.email }
    for (const [firstSignIn, problemCount] of Object.entries({ cnp: 1, email: 0 })) {
      const report = await (await startUnlocked({ config: { firstSignIn } })).value('staff.checkBackend', account)
      expect(findingOf(report, 'login-cnp')).toEqual({ kind: 'way-unavailable', status: 422, fields: ['email'] })
      expect(describeReport(report).problemCount).toBe(problemCount)
    }
  })

  test('uses the configured paths of fines and fees, and minds only those that are switched on', async () => {
    const fines = { enabled: true, listPath: '/api/v2/fines', queryPath: '/api/amenzi/query' }
    const main = await startUnlocked({ config: { payments: { fines, fees: { listPath: '/api/v2/fees' } } } })
    await sandbox.fault({ path: '/api/announcements', kind: 'laravel', status: 404 })
    const { calls } = await main.value('staff.checkBackend', accounts.debtor)
    expect(calls.filter((call) => verdictOn(call) !== 'fits').map((call) => [call.call, verdictOn(call)])).toEqual([
      ['GET /api/announcements/cetatean', 'note'],
      ['GET /api/v2/fines', 'problem'],
      ['GET /api/v2/fees', 'note'],
    ])
    expect(await sandbox.calls('/api/amenzi/query')).toHaveLength(1)
  })

  test('names what a form has that cannot be drawn, and waits when the backend asks it to', async () => {
    const items = [{ directive: 'map-element', key: 'harta\x1b', ngModel: 'informatii.harta' }]
    const body = { status_code: 200, data: { informatii: [{ items }], documente: [] } }
    const path = '/api/dgitl/getFormInit/persoanaJuridica/33'
    await sandbox.fault({ path, kind: 'reply', status: 429, headers: { 'Retry-After': '0' }, times: 1 })
    await sandbox.fault({ path, kind: 'reply', body })
    const report = await (await startUnlocked()).value('staff.checkBackend', accounts.debtor)
    const { lines, problemCount } = describeReport(report)
    expect(problemCount).toBe(1)
    expect(lines.join('\n')).toMatch(/PROBLEM .*persoanaJuridica\/33\n +Not drawn: harta\?, .*"map-element"/)
  })

  test('stops at a wrong password', async () => {
    const main = await startUnlocked()
    const report = await main.value('staff.checkBackend', { ...accounts.debtor, password: 'wrong' })
    expect(report).toEqual({
      token: null,
      calls: [{ call: 'POST /api/auth/login-cnp', finding: { kind: 'account-refused' } }],
    })
    expect(describeReport(report).lines[1]).toContain('Check its password')
  })
})
