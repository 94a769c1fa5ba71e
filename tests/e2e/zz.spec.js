import { readFileSync, readdirSync } from 'node:fs'
import { accounts, expect, test } from '../support/fixture.js'
import { quartersOf, sizeOf } from '../support/papers.js'
import { usbPort } from '../support/stick.js'
import { describeVehicle } from '../support/steps/requests.js'
import { openSource } from '../support/steps/paper.js'
const all = (d) => Object.fromEntries(readdirSync(d).map((n) => [n, readFileSync(`${d}/${n}`)]))
test('explore', async ({ launch, sandbox, folder }) => {
  test.setTimeout(170000)
  const port = usbPort(folder)
  const kiosk = await launch({ locked: true, devices: { usb: port.config } })
  const { page, button } = kiosk
  page.setDefaultTimeout(15000)
  const shot = (n) => page.screenshot({ path: `/tmp/team/shots/papers-${n}.png` })
  try {
    port.insert({
      ...all('/work/shared/ordinary-files'),
      'poza mare.heic': readFileSync('/tmp/papers/p.heic'),
      'Acte/x.pdf': 'x',
      'cerere.docx': 'x',
    })
    await kiosk.signIn(accounts.debtor)
    await describeVehicle(kiosk)
    const SLOT = 'Cartea de identitate a vehiculului'
    const choose = async (n, wait) => {
      await openSource(kiosk, SLOT, 'stick USB')
      await button('STICK Dosar').click()
      await wait?.()
      await page.getByRole('dialog').getByRole('button', { name: n }).click()
    }
    await choose('poza mare', async () => {
      await expect(page.locator('[role=dialog] img')).toHaveCount(5, { timeout: 20000 })
      await shot('stick')
    })
    await button('Anulează').waitFor()
    await shot('progress')
    await button('Șterge poza mare.jpg').waitFor()
    await choose('scanare-2')
    await button('Șterge scanare-2-pagini.pdf').waitFor()
    await choose('cu-parola')
    await page.getByRole('alertdialog').getByRole('button').click()
    await button('Renunță').click()
    await page.waitForTimeout(1500)
    await shot('field')
  } catch (e) {
    console.log(e.message)
    await shot('error')
  }
  const odd = all('/tmp/papers/odd')
  port.other('ODD').insert(odd)
  for (const n of Object.keys(odd)) {
    let peak = 0,
      on = true
    const t = Date.now()
    const watch = (async () => {
      while (on) {
        peak = Math.max(
          peak,
          await kiosk.app.evaluate(({ app }) => Math.max(...app.getAppMetrics().map((m) => m.memory.workingSetSize))),
        )
        await page.waitForTimeout(250)
      }
    })()
    const r = await page.evaluate((path) => dgitl['sources.attachFromStick']({ path }), `0/ODD/${n}`)
    on = false
    const ms = Date.now() - t
    await watch
    const got = r.ok && (await sandbox.uploadedFile((await sandbox.uploads()).at(-1).id))
    console.log(
      n,
      ms,
      'ms',
      peak >> 10,
      'MB',
      r.failure?.problem ?? r.value?.name,
      r.value?.sizeBytes,
      got && String(await quartersOf(got)),
    )
  }
})
