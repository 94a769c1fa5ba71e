import { execFileSync, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { accounts, expect, test } from 'dgitl-kiosk/testing'
import { projectRoot } from '../../scripts/lib/process.js'
import { runCommand } from '../support/command-line.js'
import { audited } from '../support/faults.js'
import { startScanner } from '../support/scanner.js'
import { STAFF_CONFIG, STAFF_PIN } from '../support/staff-pin.js'
import { checkBackend, leaveStaffPanel, openStaffPanel } from '../support/steps/staff.js'

test('the command line answers without a display', async () => {
  const { version } = JSON.parse(readFileSync(join(projectRoot, 'package.json')))
  expect(await runCommand(['--version'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`dgitl-kiosk ${version}`),
  })
  expect(await runCommand(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('--config FILE') })
  expect(await runCommand(['--hash-pin'], '123456\n')).toMatchObject({ status: 2, stdout: '' })
  expect(await runCommand(['--hash-pin', STAFF_PIN], STAFF_PIN)).toMatchObject({ status: 2, stdout: '' })
  expect(await runCommand(['--hash-pin'], '123456\n', { DGITL_SECRET: STAFF_PIN })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^scrypt1:/),
  })
})

test('staff check the terminal, close it, and stop it', async ({ launch, sandbox, printer }) => {
  const pinHash = (await runCommand(['--hash-pin'], `${STAFF_PIN}\r\n`)).stdout.trim()
  const scanner = startScanner()
  try {
    const devices = { scanner: { device: scanner.device } }
    const config = { locked: true, staff: { pinHash }, devices }
    const kiosk = await launch(config, { env: scanner.env })
    const { page, button } = kiosk
    await openStaffPanel(kiosk, 'touch')
    await expect(page.getByText('Gata de lucru.')).toHaveCount(2)
    await button('Tipărește o pagină de test').click()
    await expect(page.getByText('Pagina de test a fost trimisă')).toBeVisible()
    expect(printer.printedTexts()).toEqual([expect.stringContaining('ăâîșț')])
    await printer.jam()
    await button('Verifică din nou').click()
    await expect(page.getByText('Coada este oprită')).toBeVisible()
    await button('Scoate din serviciu').click()

    await sandbox.fault({ path: '/api/get-cards', kind: 'reply', body: { status_code: 200, data: [{ id: 1 }] } })
    await checkBackend(kiosk, accounts.debtor)
    await expect(page.getByText('Apeluri cu probleme: 1 din')).toBeVisible()
    await expect(page.getByText('Lipsește: data[].mcard')).toBeVisible()
    await leaveStaffPanel(kiosk)
    await expect(page.getByText('Personalul a oprit temporar acest terminal.')).toBeVisible()

    // A call that never returns, as on a hung share, must not keep the app from exiting.
    const pipe = join(kiosk.profile, 'nobody-writes-here')
    execFileSync('mkfifo', [pipe])
    await kiosk.app.evaluate((_electron, path) => void process.getBuiltinModule('node:fs/promises').open(path), pipe)
    await openStaffPanel(kiosk)
    await button('Oprește aplicația').click()
    const exited = once(kiosk.app.process(), 'exit')
    await button('Oprește').press('Enter').catch(ignoreClosing)
    expect(await exited).toEqual([10, null])
  } finally {
    scanner.stop()
  }
})

test('staff restart a terminal whose config is broken, and the config is left as it was', async ({
  launch,
  folder,
}) => {
  const kiosk = await launch({ ...STAFF_CONFIG, lokced: true }, { trace: false })
  const configText = () => readFileSync(join(folder, 'terminal.json'), 'utf8')
  const written = configText()
  await expect(kiosk.page.getByText('Cheia „lokced” nu există')).toBeVisible()
  await openStaffPanel(kiosk, 'touch')
  await kiosk.button('Repornește aplicația').click()
  await kiosk.button('Repornește').press('Enter').catch(ignoreClosing)
  await expectRestart(kiosk, 'staff-restart')
  expect(configText()).toBe(written)
})

test('a terminal at rest restarts itself once its hour has passed', async ({ launch }) => {
  const kiosk = await launch({ nightlyRestartAt: '03:30' }, { trace: false })
  await passOneNight(kiosk)
  await expectRestart(kiosk, 'nightly-restart')
})

test('under a supervisor it only exits, and so leaves the profile to the supervisor’s start', async ({ launch }) => {
  const kiosk = await launch({ nightlyRestartAt: '03:30' }, { args: ['--supervised'], trace: false })
  const exited = once(kiosk.app.process(), 'exit')
  await passOneNight(kiosk)
  expect(await exited).toEqual([0, null])
  await untilProcessesAreGone(kiosk)
  expect(audited(kiosk, 'terminal.started')).toHaveLength(1)
  expect(audited(kiosk, 'terminal.stopped')).toMatchObject([{ outcome: 'nightly-restart' }])
})

const passOneNight = ({ app }) =>
  app.evaluate(() => {
    const { now } = Date
    Date.now = () => now() + 25 * 3_600_000
  })

const untilProcessesAreGone = ({ profile }) => expect.poll(() => spawnSync('pgrep', ['--full', profile]).status).toBe(1)

/** Waits for the second process, and stops it. */
async function expectRestart(kiosk, cause) {
  await expect.poll(() => audited(kiosk, 'terminal.started'), { timeout: 30_000 }).toHaveLength(2)
  // Playwright does not know the new process; the profile's lock names it.
  process.kill(Number(readlinkSync(join(kiosk.profile, 'SingletonLock')).split('-').at(-1)))
  const stops = () => audited(kiosk, 'terminal.stopped').map(({ outcome }) => outcome)
  await expect.poll(stops).toEqual([cause, 'quit'])
  // It and its helpers write to the profile until they are gone, and the test's folder is removed next.
  await untilProcessesAreGone(kiosk)
}

/** The app may be gone before the key is released. */
function ignoreClosing(error) {
  if (!/has been closed/.test(error.message)) throw error
}
