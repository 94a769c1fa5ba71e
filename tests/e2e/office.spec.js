// What an office sees of a real terminal: Prometheus's alerts, and the commands.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { accounts, expect, test } from 'dgitl-kiosk/testing'
import { runCommand } from '../support/command-line.js'
import { startMonitoring } from '../support/prometheus.js'
import { STAFF_CONFIG } from '../support/staff-pin.js'
import { openStaffPanel } from '../support/steps/staff.js'

test('an empty printer raises an alert in Prometheus, and paper clears it', async ({ launch, printer, folder }) => {
  const monitoring = await startMonitoring(folder)
  try {
    const config = {
      name: 'Chioșc 1',
      metrics: { file: 'kiosk.prom' },
    }
    const kiosk = await launch(config, { trace: false })
    /** Each look also brings the next self-check and the next write forward. */
    const found = (query) =>
      expect.poll(() => kiosk.skipTime(30).then(() => monitoring.find(query)), { timeout: 45_000, intervals: [500] })
    const firing = 'ALERTS{alertstate="firing"}'
    const status = () => runCommand(['--status', '--config', join(folder, 'terminal.json')])

    await found('dgitl_kiosk_check_ok{check="printer"} == 1 and on (instance) dgitl_kiosk:running').toHaveLength(1)
    expect(await monitoring.find(firing)).toEqual([])

    await printer.report('media-empty-error')
    await found(firing).toMatchObject([{ alertname: 'TerminalOutOfPaper', terminal: 'Chioșc 1' }])
    expect(await status()).toMatchObject({ status: 4, stdout: expect.stringContaining('FAILED: printer empty') })

    await printer.unjam()
    await found(firing).toEqual([])
    expect(await monitoring.find('dgitl_kiosk_check_ok{check="printer"} == 1')).toHaveLength(1)

    await kiosk.page.keyboard.press('Tab')
    await found('dgitl_kiosk_visits_total == 1').toHaveLength(1)
    await kiosk.app.close()
    expect(await status()).toMatchObject({ status: 5, stdout: expect.stringContaining('the app was stopped') })

    const month = new Date().toLocaleDateString('sv', { timeZone: 'Europe/Bucharest' }).slice(0, 7)
    expect(await runCommand(['--report', month, kiosk.profile, '--out', folder])).toMatchObject({ status: 0 })
    expect(readFileSync(join(folder, `raport-${month}.csv`), 'utf8')).toMatch(/^Chioșc 1;Vizite;ora \d\d;;1\r$/m)
  } finally {
    await monitoring.stop()
  }
})

test('--check-config and --report refuse bad input, with no display', async ({ folder }) => {
  const path = join(folder, 'terminal.json')
  writeFileSync(path, '{ "mode": "kiosk", "loked": true }')
  const { status, stderr } = await runCommand(['--check-config', path])
  expect(status).toBe(2)
  expect(stderr).toMatch(/backend: cheia lipsește\n +loked: cheia nu există/)
  writeFileSync(path, readFileSync('resources/examples/kiosk.json'))
  writeFileSync(join(folder, 'journal.key'), 'secret')
  expect(await runCommand(['--check-config', '--config', path])).toMatchObject({ status: 0 })
  const report = await runCommand(['--report', '2026-12', join(folder, 'none.log'), '--out', folder])
  expect(report).toMatchObject({ status: 2, stderr: expect.stringContaining('none.log') })
})

test('a forgotten gateway is named to the administrator, to staff and to the citizen', async ({ launch, folder }) => {
  const kiosk = await launch({ ...STAFF_CONFIG, payments: { gatewayOrigins: undefined } })
  const { page, button } = kiosk
  expect(await runCommand(['--check-config', join(folder, 'terminal.json')])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Atenție: payments.gatewayOrigins lipsește'),
  })
  await page.getByText('Vreau să plătesc').click()
  await expect(page.getByText('doar cu un card salvat')).toBeVisible()
  await kiosk.signIn(accounts.company)
  await kiosk.goTo('plati')
  await expect(page.getByText('Nu puteți plăti la acest terminal')).toBeVisible()
  await expect(page.getByRole('heading', { name: 'Total de plată' })).toBeVisible()
  await expect(button('Continuă spre plată')).toBeHidden()
  await kiosk.signOut()
  await openStaffPanel(kiosk)
  await expect(page.getByText('să o scrie în payments.gatewayOrigins')).toBeVisible()
})
