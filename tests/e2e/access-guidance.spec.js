// The parts of voice guidance that a whole visit by ear does not meet.
import { join } from 'node:path'
import { accounts, expect, IDLE, test } from 'dgitl-kiosk/testing'
import { gesturesOn, keypadOn, listenerWith, openEar } from '../support/ear.js'
import { gatewayViewOf } from '../support/steps/payments.js'
import { LANDSCAPE } from '../support/sweep.js'

const { debtor } = accounts

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

async function photograph({ page }, name) {
  const { DGITL_SCREENSHOTS: pictures } = process.env
  if (pictures) await page.screenshot({ path: join(pictures, `guidance-${name}.png`) })
}

test('a finger explores without pressing, and types by lifting; listening is activity', async ({ launch, folder }) => {
  const ear = openEar(folder)
  const kiosk = await launch({}, { env: ear.env, trace: false })
  const { page, field, button } = kiosk
  await kiosk.resize(...LANDSCAPE)
  const hands = await gesturesOn(kiosk)
  const { hear, move, press, pressAndHear, find, choose } = listenerWith(ear, hands)
  await hands.holdTwoFingers(() => hear(/Glisați/))
  await photograph(kiosk, 'welcome')
  await choose(/difuzorul\. buton/, /întuneca/)
  await choose(/aprins\. buton/, /titlu/)

  const rest = async (locator) => ear.answerTo(async () => hands.touch('touchStart', await middleOf(locator)))
  const slide = async (locator) => ear.answerTo(async () => hands.touch('touchMove', await middleOf(locator)))
  const lift = () => hands.touch('touchEnd')
  expect(await rest(button('English'))).toBe('English. buton.')
  expect(await slide(field('CNP sau CUI'))).toMatch(/^CNP sau CUI\. câmp de text\. necompletat/)
  await lift()
  await expect(field('CNP sau CUI')).not.toBeFocused()
  await expect(page.locator('html')).toHaveAttribute('lang', 'ro')

  await pressAndHear(/Puteți scrie/)
  expect(await rest(button('1'))).toBe('1.')
  expect(await slide(button('5'))).toBe('5.')
  expect(await ear.answerTo(lift)).toBe('Scris 5.')
  expect(await rest(button('Golește'))).toBe('Golește.')
  await lift()
  await rest(button('-'))
  expect(await ear.answerTo(lift)).toBe('Scris cratimă.')
  await expect
    .poll(() => middleOf(page.locator('[data-guidance-outline]')))
    .toEqual({
      x: expect.closeTo((await middleOf(button('-'))).x, 0),
      y: expect.closeTo((await middleOf(button('-'))).y, 0),
    })
  await photograph(kiosk, 'typing')
  expect(await find(/câmp de text/, 'up')).toContain('5, cratimă.')
  await find(/^Șterge un caracter/)
  expect(await press()).toBe('Șters cratimă.')

  await move('left')
  await kiosk.skipTime(10 * IDLE.warnAfterSeconds)
  await hands.tapTwoFingers()
  await expect.poll(ear.isStillSpeaking).toBe(false)
  await expect(page.getByRole('alertdialog')).toBeHidden()
  expect(await ear.answerTo(() => kiosk.skipTime(IDLE.warnAfterSeconds))).toBe(
    'Ca să rămâneți, atingeți ecranul de două ori.',
  )
  await hear(/se încheie în \d+/)
  await press()
  await expect(page.getByRole('alertdialog')).toBeHidden()

  await hands.holdTwoFingers(() => hear(/Ghidarea vocală este oprită/))
  await button('English').click()
  await expect(page.locator('html')).toHaveAttribute('lang', 'en')
})

test("a keypad's jack and volume, privacy, a list, paying by phone, and the visit's end", async ({
  launch,
  folder,
}) => {
  const ear = openEar(folder)
  const keypad = { headphonesIn: 'F15', headphonesOut: 'F16', louder: 'F13' }
  const kiosk = await launch({ locked: true, devices: { keypad } }, { env: ear.env, trace: false })
  const { app, page, field } = kiosk
  await kiosk.resize(...LANDSCAPE)
  const { hear, move, pressAndHear, find, choose } = listenerWith(ear, keypadOn(kiosk))
  // Playwright's own keys go straight to the page, past main.
  const send = async (keyCode) =>
    (await app.browserWindow(page)).evaluate(({ webContents }, code) => {
      for (const type of ['keyDown', 'keyUp']) webContents.sendInputEvent({ type, keyCode: code })
    }, keyCode)
  const manner = () => ear.all().at(-1).options
  /** Goes once round all that can be reached, and gives what was said. */
  async function goRound() {
    const from = ear.all().length
    await find(/^Din nou de sus/)
    await find(/^Din nou de sus/)
    return ear
      .all()
      .slice(from)
      .map(({ text }) => text)
      .join(' ')
  }

  await kiosk.signIn(debtor)
  await send('Right')
  await hear(/Săgeata dreapta/)
  expect(await goRound()).not.toMatch(/Ștefan|Popescu|\blei/)
  await send('F15')
  await hear(/întuneca/)
  await choose(/^Întunecă.*buton/, new RegExp(debtor.firstName))

  expect(await ear.answerTo(() => send('F13'))).toBe('Volum 5 din 7')
  expect(await move('up')).toMatch(/^Meniul/)
  await choose(/^Mai repede/, /Viteză 4 din 7/)
  expect(manner()).toContain('-s 180 -a 130')
  await photograph(kiosk, 'dark')
  await choose(/^Ajutor/, /Săgeata dreapta/, 'left')
  await choose(/^Înapoi la pagină/, new RegExp(debtor.firstName))

  await send('F16')
  await hear(/Căștile au fost scoase/)
  expect(await goRound()).not.toMatch(/Ștefan|Popescu|\blei/)
  await choose(/difuzorul\. buton/, new RegExp(debtor.firstName))

  await kiosk.goTo('plati')
  await hear(/casetă\. bifat/)
  await choose(/^Continuă.*buton/, /nu poate fi citită cu voce/)
  await expect(page.getByRole('radio', { name: /cardul salvat/ })).toBeChecked()
  await choose(/card nou.*variantă/, /\. bifat/)
  await choose(/^Plătește.*lei.*buton/, /Sunteți pe: Alege alt mod/)
  await choose(/însoțitor/, /este ascunsă/)
  await expect.poll(() => gatewayViewOf(kiosk)).toMatchObject({ visible: false })
  await choose(/^Renunță la plată/, /^Încearcă din nou/, 'left')
  await choose(/^Încearcă din nou/, /casetă\. bifat/)
  await choose(/^Continuă.*buton/, /nu poate fi citită cu voce/)
  await choose(/telefon.*variantă/, /\. bifat/)
  expect(await choose(/^Plătește.*lei.*buton/, /imagine/)).toMatch(/imagine\. Se află .* a ecranului, în stânga/)
  await photograph(kiosk, 'code')
  await choose(/^Renunță la plată/, /^Nu știm încă.*titlu/)
  await find(/^Deconectare/, 'left')
  await kiosk.untilNextVisit(() => pressAndHear(/Ați ieșit din cont/))

  await kiosk.signIn(debtor)
  await send('F15')
  await hear(/întuneca/)
  expect(manner()).toContain('-s 150 -a 100')
  await choose(/aprins\. buton/, /titlu/)
  await kiosk.goTo('setari')
  await hear(/^Adaugă o adresă/)
  await choose(/^Adaugă o adresă/, /Județ\. listă/)
  await choose(/Județ\. listă/, /^Județ\. titlu/)
  await choose(/^Alba/, /Județ\. listă\. Alba/)
  await expect(field('Județ').locator(':checked')).toHaveText('Alba')

  await gesturesOn(kiosk).then(({ tapTwoFingers }) => tapTwoFingers())
  await expect.poll(ear.isStillSpeaking).toBe(false)
  await kiosk.skipTime(IDLE.warnAfterSeconds)
  await hear(/Ca să rămâneți/)
  await kiosk.skipTime(IDLE.graceSeconds)
  await hear(/din lipsă de activitate/)
})
