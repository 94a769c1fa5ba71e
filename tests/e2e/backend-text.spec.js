// Text that the backend chooses: a name of any length, and PDFs that embed no font.
import { accounts, expect, test } from 'dgitl-kiosk/testing'
import { samplePdf } from '../support/sample-files.js'
import { requestWithDocument } from '../support/steps/paper.js'

const SIGN_IN = '/api/auth/login-cnp'

async function serveSurname(sandbox, surname) {
  const { identifier, password } = accounts.debtor
  const request = { method: 'POST', headers: { 'content-type': 'application/json' } }
  const answer = await fetch(sandbox.url + SIGN_IN, {
    ...request,
    body: JSON.stringify({ cnp_cui: identifier, password }),
  })
  const body = JSON.parse((await answer.text()).replaceAll('Popescu', surname))
  await sandbox.fault({ path: SIGN_IN, kind: 'reply', body, times: 1 })
}

/** How many separate marks there are across a canvas. */
const marksOn = (canvas) =>
  canvas.evaluate((own) => {
    const { data } = own.getContext('2d').getImageData(0, 0, own.width, own.height)
    const columns = Array(own.width).fill(' ')
    for (let at = 0; at < data.length; at += 4) if (data[at] < 160) columns[(at / 4) % own.width] = 'x'
    return columns.join('').trim().split(/ {6,}/).filter(Boolean).length
  })

test('a very long name leaves Deconectare and most of the screen in view', async ({ launch, sandbox }) => {
  const kiosk = await launch({ mode: 'counter', largeTouch: true })
  for (const surname of ['W'.repeat(20_000), 'Nume lung '.repeat(2_000)]) {
    await serveSurname(sandbox, surname)
    await kiosk.signIn(accounts.debtor)
    await expect(kiosk.page.getByRole('banner')).toContainText(surname.slice(0, 20))
    for (const [width, height] of [
      [1366, 768],
      [1080, 1920],
    ]) {
      await kiosk.resize(width, height)
      await expect(kiosk.button('Deconectare')).toBeInViewport({ ratio: 1 })
      expect((await kiosk.page.getByRole('banner').boundingBox()).height).toBeLessThan(height / 6)
    }
    await kiosk.signOut()
  }
})

test('the viewer draws ă, ș and ț in a Times or Courier that is not embedded', async ({ launch, sandbox }) => {
  const kiosk = await launch()
  await kiosk.signIn(accounts.debtor)
  const open = await requestWithDocument(kiosk, sandbox)
  for (const font of ['Times-Roman', 'Courier-Bold']) {
    const romanian = `/${font} /Encoding << /Differences [97 /abreve /scommaaccent /tcommaaccent] >>`
    await open(Buffer.from(samplePdf({ text: 'a    b    c' }).toString().replace('/Helvetica', romanian)))
    expect(await marksOn(kiosk.page.getByRole('dialog').locator('canvas')), font).toBe(3)
    await kiosk.button('Închide').click()
  }
})
