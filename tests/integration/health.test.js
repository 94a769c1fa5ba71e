import { execFileSync, spawnSync } from 'node:child_process'
import { EventEmitter } from 'node:events'
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { projectRoot } from '../../scripts/lib/process.js'
import { createAuditLog } from '../../src/main/base/audit-log.ts'
import { addressHandlers } from '../../src/main/bridge/handlers/addresses.ts'
import { certificateHandlers } from '../../src/main/bridge/handlers/certificate.ts'
import { loadConfig } from '../../src/main/config/load.ts'
import { Health } from '../../src/main/health/health.ts'
import { findSample, METRICS, parseMetrics } from '../../src/main/health/metrics.ts'
import { describeHealth } from '../../src/main/commands/status-command.ts'
import { done, fail } from '../../src/shared/result.ts'
import { scratchFolder, startMain, useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

const sandbox = useSandbox()
const NAME = 'Hol "A" \\ ș'

/** `tick(seconds)` moves the clock on and does what is then due. Give `profileFolder` again to stand for a restart. */
async function startTerminal(options = {}) {
  const { profileFolder = scratchFolder(), file = 'kiosk.prom', loaded, hasPage = true, payments } = options
  let skippedMs = 0
  const clock = { epochMs: () => Date.now() + skippedMs, monotonicMs: () => performance.now() + skippedMs }
  const audit = createAuditLog(join(profileFolder, 'logs'))
  onTestFinished(() => audit.close())
  const main = await startMain(sandbox, {
    profileFolder,
    audit,
    clock,
    config: { name: NAME, metrics: { file }, payments },
    handlers: (services) => ({ ...certificateHandlers(services), ...addressHandlers(services) }),
  })
  const printer = { check: vi.fn(async () => done) }
  const devices = { ...main.devices, printer }
  const page = new EventEmitter()
  const parts = { ...main, devices, page, ...(loaded && { loaded, config: loaded.config }) }
  const health = new Health(parts, audit, '2.1.0')
  if (hasPage) page.emit('revealed')
  const path = join(profileFolder, file)
  const text = () => readFileSync(path, 'utf8')
  return {
    ...main,
    printer,
    page,
    path,
    text,
    metric: (name, labels) => findSample(parseMetrics(text()), name, labels)?.value,
    status: (afterMs = 0) => describeHealth(parseMetrics(text()), clock.epochMs() + afterMs),
    tick(seconds = 0) {
      skippedMs += seconds * 1000
      return health.tick()
    },
  }
}

test('the file passes promtool, holds every metric, counts a filing and says nothing of who made it', async () => {
  const terminal = await startTerminal()
  const logged = []
  terminal.audit.on('filing.ended', (fields) => logged.push(fields))
  await terminal.tick()
  await terminal.signIn(accounts.debtor)
  const [asset] = await terminal.value('certificate.assets')
  const [address] = await terminal.value('addresses.list')
  await terminal.value('certificate.request', {
    ...{ assetNumbers: [asset.number], operation: 'issue', purpose: 'sale', withoutAssetList: false },
    ...{ specifications: '', remarks: '', homeAddressId: address.id, officeAddressId: '' },
  })
  await expect.poll(() => terminal.metric('filings_total', { outcome: 'filed' })).toBe(1)
  expect(logged).toEqual([{ form: 1, outcome: 'filed' }])

  const text = terminal.text()
  execFileSync('promtool', ['check', 'metrics'], { input: text })
  expect([...new Set(parseMetrics(text).map(({ name }) => name))]).toEqual(Object.keys(METRICS))
  expect(terminal.metric('visits_total', { terminal: NAME })).toBe(1)
  for (const personal of [accounts.debtor.identifier, accounts.debtor.lastName]) expect(text).not.toContain(personal)
  expect(statSync(terminal.path).mode & 0o777).toBe(0o644)
})

test('checks run only at rest, and one that a visit interrupts reports nothing', async () => {
  const terminal = await startTerminal()
  const { printer, visits } = terminal
  await terminal.tick()
  printer.check.mockImplementationOnce(async (signal) => {
    visits.current.touch()
    return signal.aborted ? fail('cancelled') : done
  })
  await terminal.tick(20)
  printer.check.mockResolvedValue(fail({ kind: 'device', problem: 'out-of-paper' }))
  await terminal.tick(40)
  expect(printer.check).toHaveBeenCalledTimes(2)
  await expect.poll(() => terminal.metric('check_ok', { check: 'printer' })).toBe(1)

  visits.leave()
  await expect.poll(() => visits.current.isAtRest && !visits.current.hasEnded).toBe(true)
  await terminal.tick()
  await expect.poll(() => terminal.metric('check_ok', { finding: 'printerEmpty' })).toBe(0)
  expect(terminal.status().exitCode).toBe(4)
  expect(terminal.status().lines.join('\n')).toMatch(/printer +FAILED: printer empty/)
})

test('the status says why a terminal is out of service, and never trusts an old file', async () => {
  const terminal = await startTerminal()
  await terminal.tick()
  await expect.poll(() => terminal.status().lines[2]).toMatch(/^Backend: answers in \d+ ms/)
  expect(terminal.status()).toMatchObject({ exitCode: 0, lines: expect.arrayContaining(['In service.']) })
  expect(terminal.status(300_000).exitCode).toBe(5)
  const ofEndedProcess = terminal.text().replace(/(process_id\{.*\}) \d+/, `$1 ${spawnSync('true').pid}`)
  expect(describeHealth(parseMetrics(ofEndedProcess), Date.now()).exitCode).toBe(5)

  await terminal.availability.setClosed(true)
  await expect.poll(() => terminal.status().lines[1]).toContain('staff closed it')
  const reminded = vi.fn()
  terminal.audit.on('terminal.out-of-service', reminded)
  await terminal.tick(3600)
  expect(reminded.mock.calls).toEqual([[{ reason: 'closed' }]])
})

test('a terminal is in service only while its page is on show', async () => {
  const terminal = await startTerminal({ hasPage: false })
  const logged = []
  for (const event of ['terminal.out-of-service', 'page.back']) terminal.audit.on(event, () => logged.push(event))
  await terminal.tick()
  expect(terminal.status().lines[1]).toContain('Out of service: its page is not on show')
  terminal.page.emit('revealed')
  await expect.poll(() => terminal.metric('in_service')).toBe(1)

  for (const retryInMs of [250, 500]) terminal.audit.record('page.fault', { outcome: 'never-ready', retryInMs })
  await expect.poll(() => terminal.metric('out_of_service', { reason: 'page' })).toBe(1)
  terminal.page.emit('revealed')
  await expect.poll(() => terminal.metric('in_service')).toBe(1)
  expect(logged).toEqual(['terminal.out-of-service', 'page.back'])
})

test('the words that the Ansible role looks for in the status tell it when a terminal is back', async () => {
  const variables = readFileSync(join(projectRoot, 'deploy/ansible/roles/dgitl_kiosk/vars/main.yml'), 'utf8')
  const [, wanted, unwanted] = /^kiosk_is_back: .*?'(.+?)' in .*?'(.+?)' not in /m.exec(variables)
  const terminal = await startTerminal({ hasPage: false })
  const status = () => terminal.status().lines.join('\n')
  await terminal.tick()
  await expect.poll(status).toContain(wanted)
  expect(status()).toContain(unwanted)
  terminal.page.emit('revealed')
  await expect.poll(status).not.toContain(unwanted)
})

test('totals outlast a restart; a crash is counted, and so is the payment that it cut short', async () => {
  const profileFolder = scratchFolder()
  const first = await startTerminal({ profileFolder })
  first.audit.record('visit.begun', {})
  first.audit.record('payment.started', { way: 'card' })
  await expect.poll(() => first.metric('payments_under_way')).toBe(1)

  const second = await startTerminal({ profileFolder })
  second.audit.record('terminal.stopped', { outcome: 'quit', durationMs: 1 })
  await expect.poll(() => second.status().lines[1]).toContain('the app was stopped')

  const third = await startTerminal({ profileFolder })
  await third.tick()
  await expect.poll(() => third.metric('backend_up')).toBe(1)
  const totals = [['visits_total'], ['crashes_total'], ['payments_total', { outcome: 'unknown' }]]
  expect(totals.map((total) => third.metric(...total))).toEqual([1, 1, 1])
})

test('a terminal whose config is broken still reports, under its name', async () => {
  const profileFolder = scratchFolder()
  const path = join(profileFolder, 'broken.json')
  writeFileSync(path, '{ "name": "Etaj", "mode": "kiosk" "metrics": { "file": "kiosk.prom" } }')
  const terminal = await startTerminal({ profileFolder, loaded: loadConfig(path) })
  await terminal.tick()
  expect(terminal.metric('out_of_service', { terminal: 'Etaj', reason: 'config' })).toBe(1)
})

test('a file that cannot be written is logged once, and written when it can be', async () => {
  const terminal = await startTerminal({ file: 'later/kiosk.prom' })
  const logged = vi.fn()
  terminal.audit.on('metrics.unwritable', logged)
  await terminal.tick()
  await terminal.tick(30)
  expect(logged.mock.calls).toEqual([[{ cause: 'ENOENT' }]])
  mkdirSync(join(terminal.profileFolder, 'later'))
  await terminal.tick(30)
  await expect.poll(() => terminal.metric('in_service')).toBe(1)
})

test('the alert rules pass their tests, use only metrics that exist, and each says what to do', () => {
  const promtool = (...args) => execFileSync('promtool', args, { cwd: 'deploy/prometheus' })
  promtool('check', 'config', 'prometheus.yml')
  promtool('test', 'rules', 'alerts.test.yml')

  const rules = readFileSync('deploy/prometheus/alerts.yml', 'utf8')
  const ruleTests = readFileSync('deploy/prometheus/alerts.test.yml', 'utf8')
  const manual = readFileSync('docs/monitoring.md', 'utf8')
  for (const [, name] of rules.matchAll(/dgitl_kiosk_(\w+)/g)) expect(METRICS).toHaveProperty(name)
  for (const name of Object.keys(METRICS)) expect(manual).toContain(`\`${name}\``)
  for (const alert of rules.split('- alert: ').slice(1)) {
    const [name] = alert.split('\n')
    expect(alert, name).toContain('action:')
    for (const text of [ruleTests, manual]) expect(text).toContain(name)
  }
})

test.each([
  ['named', ['https://pay.example'], 1, 0],
  ['left out on purpose', [], undefined, 0],
  ['forgotten', undefined, 0, 4],
])('the metrics and the status of a gateway that is %s', async (_name, gatewayOrigins, isOk, exitCode) => {
  const terminal = await startTerminal({ payments: { gatewayOrigins } })
  await terminal.tick()
  await expect.poll(() => terminal.metric('backend_up')).toBe(1)
  await terminal.tick(30)
  expect(terminal.metric('check_ok', { check: 'gateway' })).toBe(isOk)
  const status = terminal.status()
  expect(status.exitCode).toBe(exitCode)
  expect(status.lines.join().includes('FAILED: gateway origins missing')).toBe(isOk === 0)
})
