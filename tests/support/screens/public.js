import { expect } from 'playwright/test'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { newcomers } from '../newcomers.js'
import * as steps from '../steps/public.js'

const { attach, closeAlert, closeToast, enterCode, fill, heading } = steps

/** Every page, step and dialog that needs no sign-in, and support from the header. */
export async function tour({ kiosk, sandbox, show }) {
  const at = async (title, name) => {
    await expect(heading(kiosk, title)).toBeVisible()
    await show(`public-${name}`)
  }
  const visit = async (route, title, name) => {
    await kiosk.goTo(route)
    await at(title, name)
  }
  const context = { kiosk, sandbox, at, visit }

  await visit('pages/login', 'Autentificare', 'sign-in')
  await visit('pages/login-boxed', 'Autentificare cu email', 'sign-in-email')
  await visit('pages/register-boxed', 'Cont nou', 'sign-up')
  await visit('pages/forgot-password', 'Ați uitat parola?', 'forgot-password')
  await help(context)
  await recovery(context)
  await registration(context)
  await activation(context)

  await kiosk.goTo('auth/login')
  await kiosk.button('Vreau un certificat fiscal').click()
  await at('Vreau un certificat fiscal', 'job')
  await kiosk.page.getByRole('link', { name: 'Am deja un cod' }).click()
  await at('Autentificare', 'sign-in-has-code')
  await fill(kiosk, { 'CNP sau CUI': accounts.unconfirmedPhone.identifier, Parolă: accounts.unconfirmedPhone.password })
  await kiosk.submit()
  await at('Confirmați numărul de telefon', 'sign-in-code-held')
  await kiosk.button('Retrimite SMS').click()
  await closeToast(kiosk, 'Codul a fost retrimis prin SMS.')
  await at('Confirmați numărul de telefon', 'sign-in-code')
  await enterCode(kiosk, sandbox, accounts.unconfirmedPhone.phone)
  await at('Autentificare', 'sign-in-confirmed')
  await kiosk.submit()
  await expect(kiosk.button('Deconectare')).toBeVisible()
  await kiosk.button('Suport online').click()
  await at('Suport online', 'support-signed-in')
  await kiosk.button('Renunță').click()
  await kiosk.signOut()
}

async function help({ kiosk, at }) {
  await kiosk.button('Întrebări frecvente').click()
  await kiosk.button('Nu am primit codul prin SMS. Ce fac?').click()
  await at('Întrebări frecvente', 'faq')
  await kiosk.button('Închide').click()

  await kiosk.button('Suport online').click()
  await expect(kiosk.button('Completează solicitarea online')).toBeVisible()
  await at('Suport online', 'support-faqs')
  await kiosk.submit()
  await at('Suport online', 'support-form')
  await steps.fillSupportForm(kiosk, accounts.clear)
  await attach(kiosk, steps.pngFile())
  await at('Suport online', 'support-filled')
  await kiosk.submit()
  await at('Succes', 'support-sent')
  await kiosk.untilNextVisit(() => closeAlert(kiosk, 'a fost trimisă', 'Succes'))
}

async function recovery({ kiosk, sandbox, at, visit }) {
  const { email, identifier, phone, password } = accounts.clear
  await visit('auth/recuperare-parola', 'Recuperare parolă', 'recovery-identity')
  await fill(kiosk, { Email: email, 'CNP sau CUI': identifier })
  await kiosk.submit()
  await expect(kiosk.field('Cod SMS')).toBeVisible()
  await at('Codul primit', 'recovery-code')
  await enterCode(kiosk, sandbox, phone)
  await closeToast(kiosk, 'Cod confirmat')
  await at('Alegerea parolei', 'recovery-password')
  // The same password, so that the account still opens for whoever tours next.
  await fill(kiosk, { 'Parola nouă': password, 'Confirmă parola': password })
  await kiosk.submit()
  await closeToast(kiosk, 'Felicitări')
  await at('Gata', 'recovery-done')
}

async function registration({ kiosk, sandbox, at, visit }) {
  const { company } = newcomers
  await visit('auth/register', 'Creare cont', 'register-tax-id')
  await kiosk.field('CNP sau CUI').fill(accounts.enrolled.identifier)
  await kiosk.submit()
  await expect(steps.link(kiosk, 'Activează contul cu PIN')).toBeVisible()
  await at('Creare cont', 'register-enrolled')
  await kiosk.field('CNP sau CUI').fill(company.identifier)
  await kiosk.submit()
  await at('Date de contact', 'register-details')
  await steps.fillContactDetails(kiosk, company)
  await kiosk.submit()
  await attach(kiosk, steps.pngFile())
  await at('Acte', 'register-papers')
  await attach(kiosk, steps.pdfFile(), 1)
  await kiosk.submit()
  await at('Verificați datele și alegeți o parolă', 'register-password')
  await kiosk.button('Citește termenii').click()
  await at('Termeni și condiții', 'terms')
  await kiosk.button('Închide').click()
  await steps.choosePasswordAndAccept(kiosk, company.password)
  await kiosk.submit()
  await at('Confirmați numărul de telefon', 'register-code')
  await enterCode(kiosk, sandbox, company.phone)
  await at('Contul este gata', 'register-done')
}

/** Its later steps are those of registration. */
async function activation({ kiosk, at, visit }) {
  await visit('auth/inregistrare', 'Activare cont cu PIN', 'activation-pin')
  await fill(kiosk, { 'CNP sau CUI': accounts.enrolled.identifier, PIN: accounts.enrolled.pin })
  await kiosk.submit()
  await at('Date de contact', 'activation-details')
}
