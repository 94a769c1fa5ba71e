import { screen, waitFor, within } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { SAMPLE_OFFICE } from '../../src/main/config/sample-office.ts'
import { fail, ok } from '../../src/shared/result.ts'
import { currentRoute, PERSON, renderApp } from './support/render.js'

const NO_DETAILS = { hours: [], counters: [], isSample: false, takes: { fines: false, fees: true } }
const bill = (dueBani, source) => ({ id: String(dueBani), dueBani, earlier: source ? { source, atMs: 0 } : null })
const ANSWERS = {
  'guide.office': ok(NO_DETAILS),
  'payments.due': ok({ bills: [], isIncomplete: false }),
  'requests.list': ok([]),
  'session.signIn': ok({ kind: 'signed-in', citizen: PERSON }),
}
const open = (route, { answers, ...options } = {}) =>
  renderApp(route, { ...options, answers: { ...ANSWERS, ...answers } })
const currentStep = () => document.querySelector('[aria-current="step"] h2')

describe('the resting screen', () => {
  const answers = {
    'certificate.assets': ok([]),
    'payments.offered': ok({ fines: false, fees: false }),
    'payments.cards': ok([]),
  }
  async function signIn(user) {
    await user.type(await screen.findByLabelText('CNP sau CUI'), PERSON.taxId)
    await user.type(screen.getByLabelText('Parolă'), 'parola-mea{Enter}')
    await screen.findByText('Deconectare')
  }

  test.each([
    ['Vreau să plătesc', '/plati'],
    ['Vreau un certificat fiscal', '/dgitl-cf-generate'],
    ['Urmăresc o solicitare', '/dgitl-solicitari'],
  ])('"%s" asks for the sign-in, then goes straight there', async (tile, route) => {
    const { user } = await open('/auth/login', { answers })
    await user.click(screen.getByText(tile))
    await signIn(user)
    expect(currentRoute()).toBe(route)
  })

  test("an errand's step goes through the sign-in to its form, with the purpose chosen", async () => {
    const { user } = await open('/ghid/vand-imobil', { answers })
    await user.click(screen.getByText('Cere certificatul pentru vânzare'))
    await signIn(user)
    expect(currentRoute()).toBe('/dgitl-cf-generate?purpose=sale')
  })

  test.each(['kiosk', 'counter'])('a %s has at most 14 controls', async (mode) => {
    await open('/auth/login', { terminal: { mode } })
    expect(document.querySelectorAll(':is(header, main) :is(a, button, input)').length).toBeLessThanOrEqual(14)
  })

  test('paying shows the ways with no account beside the sign-in, and going back loses nothing', async () => {
    const { user } = await open('/auth/login', { answers: { 'guide.office': ok({ ...NO_DETAILS, ...SAMPLE_OFFICE }) } })
    await user.type(screen.getByLabelText('CNP sau CUI'), PERSON.taxId)
    await user.click(screen.getByText('Vreau să plătesc'))
    await screen.findByLabelText('Cod QR către site-ul de plată')
    for (const way of ['Activează contul cu PIN', 'Creează cont', 'Nu aveți email?', /transfer bancar/, /casierie/]) {
      expect(screen.getByText(way)).toBeVisible()
    }
    // A field with the focus would bring the keyboard up over them.
    expect(document.querySelector('h1')).toHaveFocus()

    await user.click(screen.getByText('Înapoi la început'))
    await screen.findByText('Cu ce vă putem ajuta?')
    expect(screen.getByLabelText('CNP sau CUI')).toHaveValue(PERSON.taxId)
  })

  test('"Nu am cont" says that an account needs an email, and leads back', async () => {
    const { user } = await open('/auth/login')
    await user.click(screen.getByText('Nu am cont'))
    expect(screen.getByText('Nu aveți email?')).toBeVisible()
    expect(screen.getByText('Ce acte îmi trebuie?')).toBeVisible()
    await user.click(screen.getByText('Înapoi la început'))
    await screen.findByText('Cu ce vă putem ajuta?')
  })

  test('it reads nothing of the guide, so the hand-over does not wait for it', async () => {
    const { bridge } = await open('/auth/login')
    expect(bridge['guide.errands']).not.toHaveBeenCalled()
    expect(bridge['guide.office']).not.toHaveBeenCalled()
  })
})

describe('an errand knows where the citizen stands', () => {
  const CERTIFICATE = 'CERTIFICAT FISCAL PENTRU UN VEHICUL'
  const due = (bills, isIncomplete = false) => ({ 'payments.due': ok({ bills, isIncomplete }) })

  test.each([
    ['debts', due([bill(1000), bill(250, 'accepted')]), 'Aveți de plată 12,50 lei.', 1],
    ['a payment in doubt', due([bill(1000, 'unknown')]), 'Aveți de plată 10,00 lei.', 1],
    ['a payment not yet booked', due([bill(250, 'accepted')]), /^Pentru 2,50 lei.*nu a înregistrat-o/, 2],
    ['no debts', {}, 'Nu aveți nimic de plată.', 2],
    ['an unreadable bill', due([], true), 'Nu am putut afla dacă aveți datorii.', 1],
    ['no answer', { 'payments.due': fail('timeout') }, 'Nu am putut afla dacă aveți datorii.', 1],
  ])('%s', async (_name, answers, words, step) => {
    await open('/ghid/vandut-vehicul', { citizen: PERSON, answers })
    await screen.findAllByText(words)
    await waitFor(() => expect(currentStep()).toHaveTextContent(new RegExp(`^${step} `)))
  })

  test('an earlier request is not taken for a step by the words of its subject', async () => {
    const requests = [{ id: '1', number: '253001', subject: CERTIFICATE, status: 'În lucru', created: Date.now() }]
    await open('/ghid/vandut-vehicul', { citizen: PERSON, answers: { 'requests.list': ok(requests) } })
    await screen.findByText('Nu aveți nimic de plată.')
    expect(currentStep()).toHaveTextContent(/^2 /)
  })

  test("a visitor's page asks the backend nothing", async () => {
    const { bridge } = await open('/ghid/vandut-vehicul')
    expect(bridge['payments.due']).not.toHaveBeenCalled()
    expect(bridge['requests.list']).not.toHaveBeenCalled()
  })

  test('a company is not offered the forms of a person', async () => {
    await open('/ghid/scutire', { citizen: { ...PERSON, kind: 'company' } })
    expect(screen.queryByText(/^Prin lege/)).toBeNull()
    expect(screen.getByText(/Acest pas se face la ghișeu/)).toBeInTheDocument()
  })
})

test('an errand is read and printed in English', async () => {
  const answers = { 'guide.sheet': fail('cancelled') }
  const { user, bridge } = await open('/ghid/mostenire', { preferences: { language: 'en' }, answers })
  expect(screen.getByText('The death certificate')).toBeInTheDocument()
  await user.click(screen.getByText('Show the sheet of steps and papers'))
  expect(bridge['guide.sheet'].mock.calls[0][0].lists[0].items).toContain('Bring: The death certificate')
})

test('an errand that the office has removed leads back to the list', async () => {
  await open('/ghid/nu-exista')
  expect(screen.getByText(/nu se află în ghid/)).toBeInTheDocument()
})

describe("the office's page", () => {
  const headings = () => screen.getAllByRole('heading', { level: 2 }).map(({ textContent }) => textContent)

  test('shows nothing that was not supplied, and says what is off', async () => {
    await open('/informatii')
    expect(headings()).toEqual(['Ce nu se poate plăti la acest terminal'])
    expect(screen.getByText('O amendă care nu apare în cont')).toBeInTheDocument()
    expect(screen.queryByText('O taxă care nu apare în cont')).toBeNull()
    expect(screen.getByText('Pentru acestea, adresați-vă unui ghișeu.')).toBeInTheDocument()
  })

  test('marks samples on the screen and on paper', async () => {
    const office = ok({ ...NO_DETAILS, ...SAMPLE_OFFICE, isSample: true })
    const { user, bridge } = await open('/informatii', {
      answers: { 'guide.office': office, 'guide.sheet': fail('cancelled') },
    })
    expect(headings()).toHaveLength(7)
    expect(screen.getByText(/^Exemplu:/)).toBeInTheDocument()
    await user.click(screen.getByText('Arată foaia cu aceste informații'))
    expect(bridge['guide.sheet'].mock.calls[0][0].notes).toEqual([expect.stringMatching(/^Exemplu:/)])
  })
})

test('the catalogue ranks errands with forms, and says when there is nothing', async () => {
  const { user } = await open('/dgitl-add-solicitare', { citizen: PERSON })
  expect(screen.getByText('Ați cumpărat, primit sau moștenit un teren.')).toBeInTheDocument()
  const box = screen.getByLabelText('Căutați o solicitare')

  await user.type(box, 'am vandut masina')
  await screen.findByText(/^Pas cu pas/, { selector: 'ol > li:first-child span' })
  const titles = () => [...document.querySelectorAll('main ol strong')].map(({ textContent }) => textContent)
  await waitFor(() =>
    expect(titles().slice(0, 2)).toEqual([
      'Vând, am vândut sau am casat un vehicul',
      'Scoaterea din evidență a unui vehicul',
    ]),
  )

  await user.clear(box)
  await user.type(box, 'elefant')
  await user.click(await screen.findByText('Arată toată lista'))
  expect(await within(screen.getByRole('main')).findByText('Contestație')).toBeInTheDocument()
})
