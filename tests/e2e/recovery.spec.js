import { accounts, expect, test } from '../support/fixture.js'
import { closeAlert, closeToast, enterCode, fill, heading, link } from '../support/steps/public.js'

const API = '/api/auth/password'

test('recovers a password past every guard, and signs in with it', async ({ launch, sandbox }) => {
  // Long enough that the second tap is too soon on any machine.
  const kiosk = await launch({ smsResendSeconds: 600 })
  const { page } = kiosk
  const { email, identifier, phone } = accounts.debtor
  const next = kiosk.button('Pasul următor')

  await test.step('the empty route and an unknown one lead to signing in', async () => {
    await kiosk.goTo('')
    await expect(page).toHaveURL(/#\/pages\/login$/)
    await expect(kiosk.field('CNP sau CUI')).toBeVisible()
    await kiosk.goTo('pages/altceva')
    await expect(page).toHaveURL(/#\/auth\/login$/)
  })

  await test.step('the forgot-password pages lead in, with the email', async () => {
    await kiosk.goTo('pages/forgot-password-boxed')
    await link(kiosk, 'Autentificare în contul existent').click()
    await expect(heading(kiosk, 'Autentificare')).toBeVisible()
    await kiosk.goTo('pages/forgot-password')
    await kiosk.field('Email').fill(email)
    await kiosk.button('Recuperează parola').click()
    await expect(heading(kiosk, 'Recuperare parolă')).toBeVisible()
    await expect(kiosk.field('Email')).toHaveValue(email)
    expect(await page.evaluate(() => location.href + JSON.stringify(history.state))).not.toContain('popescu')
    await expect(page.getByText('Copyright © 2021-2023')).toBeVisible()
  })

  await test.step('the account', async () => {
    await expect(next).toBeDisabled()
    await expect(next).toHaveAccessibleDescription('Mai aveți de completat: CNP sau CUI.')
    await kiosk.field('Email').press('Enter')
    await closeAlert(kiosk, 'Emailul sau CNP|CUI introdus nu este valid.')
    await fill(kiosk, { Email: 'stefan', 'CNP sau CUI': identifier })
    await next.click({ force: true })
    await closeAlert(kiosk, 'Emailul introdus nu este valid.')
    expect(await sandbox.calls(API)).toEqual([])

    // A wrong check digit is a hint, not a block.
    await fill(kiosk, { Email: email, 'CNP sau CUI': `${identifier.slice(0, -1)}0` })
    await expect(next).toBeEnabled()
    await kiosk.field('CNP sau CUI').fill(identifier)
    await sandbox.fault({ path: API, kind: 'error', status: 400, messages: ['Primul', 'Ultimul'], times: 1 })
    await next.click()
    await expect(page.getByRole('alertdialog')).toHaveAccessibleDescription('Ultimul')
    await closeAlert(kiosk, 'Ultimul')
    await sandbox.fault({ path: API, kind: 'html', times: 1 })
    await next.click()
    await closeAlert(kiosk, /^AtențieNe pare rău, am întâmpinat o problemă\..*prin butonul de suport IT\./)

    await sandbox.fault({ path: API, kind: 'slow', ms: 700, times: 1 })
    await Promise.all([expect(page.getByText('Vă rugăm așteptați!')).toBeVisible(), next.dblclick()])
    await expect(page.getByText(/trimis prin SMS la numărul .*101/)).toBeVisible()
    expect(await sandbox.outbox()).toHaveLength(1)
  })

  await test.step('the code', async () => {
    await kiosk.button('Retrimite SMS').click()
    await closeToast(kiosk, 'Codul a fost retrimis prin SMS.')
    await kiosk.button('Retrimite SMS').click({ clickCount: 2 })
    await expect(page.getByRole('progressbar', { name: 'Timp rămas' })).toHaveCount(1)
    await closeToast(kiosk, 'Puteți trimite următorul cod prin SMS în aproximativ 1 minut.')
    expect(await sandbox.outbox()).toHaveLength(2)

    await next.click()
    await closeAlert(kiosk, 'Vă rugăm să completați codul primit prin SMS.')
    await expect(kiosk.field('Cod SMS')).toHaveAccessibleDescription(/valabil 1h.*Câmp obligatoriu/)
    await kiosk.field('Cod SMS').fill('123456')
    await expect(page.getByText('Codul trebuie să conțină 5 cifre')).toBeVisible()

    await sandbox.fault({ path: API, kind: 'reply', body: { status_code: 200, data: {} }, times: 1 })
    await enterCode(kiosk, sandbox, phone)
    await closeAlert(kiosk, 'Codul trimis nu este corect. Vă rugăm să încercați din nou.')

    await kiosk.button('Înapoi').click()
    await expect(kiosk.field('CNP sau CUI')).toHaveValue(identifier)
    await next.click()
    // The second half of a slow double tap, landing on the step that the first half opened.
    for (const control of [next, kiosk.button('Înapoi'), kiosk.field('Cod SMS')]) {
      await control.hover()
      await page.mouse.down({ clickCount: 2 })
      await page.mouse.up({ clickCount: 2 })
      await expect(heading(kiosk, 'Codul primit')).toBeFocused()
    }
    await enterCode(kiosk, sandbox, phone)
    await closeToast(kiosk, 'Cod confirmat cu succes. Vă rugăm să introduceți parola dorită.')
    await expect(kiosk.button('Retrimite SMS')).toBeHidden()
  })

  const password = ' altă parolă '
  await test.step('the password', async () => {
    await fill(kiosk, { 'Parola nouă': 'scurtă', 'Confirmă parola': 'x'.repeat(51) })
    await expect(page.getByText('Minim 8 caractere')).toBeVisible()
    await expect(page.getByText('Max 50 caractere')).toBeVisible()
    await fill(kiosk, { 'Confirmă parola': password, 'Parola nouă': password.trim() })
    await kiosk.submit()
    await expect(page.getByText('Parolele nu coincid')).toBeVisible()
    await kiosk.field('Parola nouă').fill(password)
    await expect(page.getByText('Parolele nu coincid')).toBeHidden()

    for (const label of ['Parola nouă', 'Confirmă parola']) {
      await expect(kiosk.field(label)).toHaveAttribute('type', 'password')
      await kiosk.button('Arată parola').first().click()
      await expect(kiosk.field(label)).toHaveAttribute('type', 'text')
    }
    await kiosk.submit()
    await closeToast(kiosk, 'Felicitări! Actualizarea parolei s-a realizat cu succes.')
    await expect(page.getByText('Parola a fost actualizată cu succes.')).toBeVisible()
  })

  await link(kiosk, 'Autentificare în cont').click()
  await expect(kiosk.field('CNP sau CUI')).toHaveValue(identifier)
  await kiosk.signIn({ identifier, password })
})
