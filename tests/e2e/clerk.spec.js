// A clerk at a counter with one screen. Nothing here is clicked or focused: every key goes where the focus is.
import { accounts, expect, test } from 'dgitl-kiosk/testing'
import { keysOn } from '../support/keys.js'

const VIN = 'UU1LSDAEH12345678'

test('a clerk serves three citizens by keyboard alone', async ({ launch, sandbox, printer }) => {
  test.slow()
  const counter = await launch({ mode: 'counter' })
  const { page, field, button } = counter
  await counter.resize(1366, 768)
  const main = page.getByRole('main')
  const type = (text) => page.keyboard.type(text)
  const keys = keysOn(counter)
  let keyCount = 0
  async function press(...chords) {
    for (const chord of chords) await page.keyboard.press(chord)
    keyCount += chords.length
  }

  async function signIn({ identifier, password }) {
    await expect(field('CNP sau CUI')).toBeFocused()
    await type(identifier)
    await press('Tab')
    await type(password)
    await press('Enter')
    await expect(main.getByRole('heading', { name: 'Ultimele plăți' })).toBeVisible()
    await expect(main.getByRole('progressbar')).toHaveCount(0)
    keyCount = 0
  }
  async function search(word) {
    await press('Control+k')
    await type(word)
  }
  async function print() {
    await press('Control+p')
    const slip = await printer.nextSlip()
    await expect(page.getByText('înmânați-le cetățeanului')).toBeVisible()
    await expect(page.getByRole('alertdialog')).toHaveCount(0)
    return slip
  }
  const nextCitizen = () => counter.untilNextVisit(() => press('Control+Shift+N').catch(() => undefined))

  await test.step('a certificate, filed and printed, and then found by its number', async () => {
    await signIn(accounts.debtor)
    await expect(main).toContainText('repartizată unui inspector')
    // The footer comes after everything else.
    await expect(page.getByRole('contentinfo')).toBeInViewport({ ratio: 0.99 })
    await search('certificat')
    await press('Enter')
    await expect(main.getByRole('checkbox').first()).toBeFocused()
    await press('Space', 'Control+Enter')
    await expect(main.locator('[data-field="purpose"] input').first()).toBeFocused()
    await press('Space', 'Control+Enter')
    await expect(main).toContainText('Pasul 3 din 3')
    await press('Control+Enter')
    await expect(button('Tipărește confirmarea')).toBeVisible()
    expect(await print()).toContain('Confirmare de depunere')
    expect(keyCount).toBe(8)

    const filed = await sandbox.certificates()
    expect(filed).toHaveLength(1)
    const id = String(filed[0].requestId)
    await sandbox.answerRequest(id, { status: 'În lucru', text: 'Lipsește contractul.' })
    await search(id)
    await expect(page.getByRole('dialog').getByRole('link').first()).toContainText(id)
    await press('Enter')
    await expect(main).toContainText('Lipsește contractul.')

    await press('Control+k', 'Enter')
    await expect(main.getByRole('heading', { name: 'Ultimele plăți' })).toBeVisible()
    await expect(main).toContainText('Lipsește contractul.')
    await nextCitizen()
  })

  await test.step('the sums for the cash desk', async () => {
    await signIn(accounts.company)
    expect(await print()).toContain(accounts.company.companyName)
    expect(keyCount).toBe(1)
    await press('F1')
    await expect(page.getByRole('dialog', { name: 'Taste' })).toContainText('Ctrl+Enter')
    await nextCitizen()
  })

  await test.step('a form on one page, with its checks and its review', async () => {
    await signIn(await sandbox.addCitizen())
    await search('ITL 005')
    await press('Enter')
    await expect(button('Totul pe o pagină (Ctrl+O)')).toBeVisible()
    await press('Control+o')
    await expect(button('Pas cu pas (Ctrl+O)')).toBeVisible()
    await expect(main.locator('[data-field^="values."] :is(input, select)').first()).toBeFocused()
    await press('Space')
    await keys.fill(field('Marca'), 'Dacia')
    await press('Control+Enter')
    await expect(main.getByRole('button', { name: /^Seria de șasiu: / })).toBeVisible()
    await keys.fill(field('Seria de șasiu'), VIN)
    await keys.fill(field('Data dobândirii'), '5.3.2026')
    await press('Control+Enter')
    await expect(main.getByRole('definition').filter({ hasText: VIN })).toBeVisible()
    for (const name of ['truthful', 'privacy']) {
      await keys.tick(main.locator(`[data-field="declarations.${name}"] input`))
    }
    await press('Control+Enter')
    await expect(button('Tipărește confirmarea')).toBeVisible()
    const forms = await sandbox.forms()
    expect(forms).toHaveLength(1)
    expect(JSON.stringify(forms)).toContain(VIN)
  })
})
