import { screen } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { done, fail, ok } from '../../src/shared/result.ts'
import { PERSON, renderApp } from './support/render.js'
import { fill, heading, press, shows, stopsShowing, submit } from './support/steps.js'

const bill = (id, dueBani, source) => ({
  id,
  category: 'tax',
  description: `Impozit ${id}`,
  plate: '',
  parkingPlace: '',
  dueBani,
  currentBani: dueBani,
  arrearsBani: 0,
  lateChargesBani: 0,
  discountBani: 0,
  rank: 0,
  earlier: source ? { source, atMs: 0 } : null,
})

const open = (route, due, { answers, ...options } = {}) =>
  renderApp(route, {
    citizen: PERSON,
    answers: {
      'payments.due': ok({ totalBani: 0, bills: [], isIncomplete: false, ...due }),
      'payments.offered': ok({ fines: false, fees: false }),
      'requests.recent': fail('unreachable'),
      'announcements.list': ok([]),
      'certificate.assets': fail('unreachable'),
      'addresses.list': ok([]),
      ...answers,
    },
    ...options,
  })

describe.each(['/dashboard/main', '/plati', '/dgitl-cf-generate'])('the debts at %s', (route) => {
  test.each([[[]], [[bill('a', 10_00)]]])('say that the total is incomplete', async (bills) => {
    await open(route, { bills, isIncomplete: true })
    expect(await screen.findByText('Totalul este incomplet')).toBeVisible()
    expect(document.body).not.toHaveTextContent(/Nu aveți (nimic|datorii)|\b0,00 lei/)
  })
})

test.each([
  ['/dashboard/main', /De plată astăzi570,00 lei/],
  ['/dgitl-cf-generate', /Aveți de plată 570,00 lei/],
])('at %s no payment lowers the total before it is booked', async (route, total) => {
  const doubtful = [bill('a', 10_00, 'unknown'), bill('b', 20_00, 'similar'), bill('c', 40_00, 'history')]
  await open(route, { bills: [...doubtful, bill('d', 500_00, 'accepted')] })
  expect(await screen.findByText(/este posibil să fi plătit deja 70,00 lei/)).toBeVisible()
  expect(document.body).toHaveTextContent(total)
})

test('a past payment whose sum cannot be read shows none, and has no proof', async () => {
  const row = { key: 'k', date: '', method: '', totalBani: 0, isSumUnknown: true, lines: [], canExport: false }
  const { user } = await open('/plati', {}, { answers: { 'payments.history': ok([row]) } })
  await user.click(screen.getByText('Istoric plăți'))
  expect(await screen.findByText('Sumă necunoscută')).toBeVisible()
  expect(screen.queryByText('Dovadă de plată')).toBeNull()
})

test("a fleet's bills are drawn a batch at a time, and all of them are paid", async () => {
  const bills = Array.from({ length: 3000 }, (_, at) => bill(`b${at}`, 1_00))
  const lines = bills.map(({ description }) => ({ name: description, detail: '', amountBani: 1_00, earlier: null }))
  const review = ok({ kind: 'review', review: { id: 'r', lines, totalBani: 3000_00 } })
  const answers = { 'payments.review': review, 'payments.cards': ok([]) }
  const { bridge, user } = await open('/plati', { bills }, { answers })
  const drawn = () => screen.getAllByText(/^Impozit b\d+$/)
  expect(await screen.findByText('3.000,00 lei')).toBeVisible()
  expect(drawn()).toHaveLength(50)
  await user.click(screen.getByText('Arată mai multe'))
  expect(drawn()).toHaveLength(100)

  await user.click(screen.getByText('Continuă spre plată'))
  await screen.findByText(/^Se văd 50 din 3000/)
  expect(bridge['payments.review'].mock.lastCall[0].billIds).toHaveLength(3000)
  expect(drawn()).toHaveLength(50)
})

describe('a payment on the phone', () => {
  const stage = { kind: 'phone', link: 'https://pay.example/1', secondsLeft: 900 }
  const showing = { id: 'p', way: 'phone', lines: [], totalBani: 10_00, startedAtMs: 0, stage, isAccountLocked: true }
  const paid = { ...showing, stage: { kind: 'ended', outcome: { kind: 'paid' } } }

  test.each(['kiosk', 'counter'])('hides the account on a %s until the password is given', async (mode) => {
    const unlock = ({ password }) => (password === 'right' ? done : fail('wrong-password'))
    const { bridge, user } = await open('/plati', {}, { terminal: { mode }, answers: { 'payments.unlock': unlock } })
    const account = /Exemplu|Solicitările mele|dovada/
    expect(document.body).toHaveTextContent(account)

    bridge.emit('payments.changed', showing)
    expect(await screen.findByText('Plătiți 10,00 lei pe telefon')).toBeVisible()
    expect(document.body).not.toHaveTextContent(account)
    expect(bridge['payments.stop']).not.toHaveBeenCalled()

    await user.keyboard('{Control>}k{/Control}')
    expect(screen.queryByRole('searchbox')).toBeNull()

    bridge.emit('payments.changed', paid)
    await user.type(await screen.findByLabelText('Parolă'), 'wrong{Enter}')
    await screen.findAllByText('Parola nu este corectă.')
    expect(document.body).not.toHaveTextContent(account)

    await user.type(screen.getByLabelText('Parolă'), 'right{Enter}')
    expect(bridge['payments.unlock']).toHaveBeenLastCalledWith({ password: 'right' })
    bridge.emit('payments.changed', { ...paid, isAccountLocked: false })
    expect(await screen.findByText('Vezi dovada de plată')).toBeVisible()

    await press('Plătește taxe și impozite')
    await stopsShowing('Vezi dovada de plată')
  })

  test('asks for the result with other words than those that end a visit', async () => {
    const { bridge, user } = await open('/plati', {})
    bridge.emit('payments.changed', showing)
    await user.click(await screen.findByText('Am plătit, verifică'))
    expect(bridge['payments.stop']).toHaveBeenCalledWith({ cause: 'phone-finished' })
    expect(document.body).not.toHaveTextContent('Am terminat')
  })

  test('offers to sign out and finish there', async () => {
    const { bridge, user } = await open('/plati', {})
    bridge.emit('payments.changed', showing)
    await user.click(await screen.findByText('Ies din cont și termin pe telefon'))
    expect(bridge['visit.end']).toHaveBeenCalled()
  })
})

test('a warning that comes up during the review stands alone, with no word that no money was taken', async () => {
  const line = { name: 'Impozit a', detail: '', amountBani: 10_00, earlier: null }
  const review = { id: crypto.randomUUID(), totalBani: 10_00, lines: [line] }
  const warned = { ...review, asksFirst: 'repeat', lines: [{ ...line, earlier: { source: 'accepted', atMs: 1 } }] }
  const answers = {
    'payments.review': ok({ kind: 'review', review }),
    'payments.pay': ok({ kind: 'changed', review: warned }),
    'payments.cards': ok([]),
    'payments.stop': done,
  }
  const { user } = await open('/plati', { bills: [bill('a', 10_00)] }, { answers })
  await user.click(await screen.findByText('Continuă spre plată'))
  await user.click(await screen.findByText(/^Plătește 10,00/))
  await screen.findByText('Este posibil să fi plătit deja')
  expect(document.body).not.toHaveTextContent(/niciun ban|nicio plată|s-au schimbat/)
})

test("a fine's sum that differs from the office's is asked about, also on coming back from the review", async () => {
  const line = { name: 'Circulație', detail: '', amountBani: 290_00, earlier: null }
  const record = { status: 'unpaid', kindId: '1', issuer: 'Poliția', date: '2026-03-01', amountBani: 290_00 }
  const answers = {
    'payments.offered': ok({ fines: true, fees: false }),
    'payments.fineKinds': ok([{ id: '1', name: line.name }]),
    'payments.findFine': ok({ ...record, earlier: null }),
    'payments.review': ok({ kind: 'review', review: { id: crypto.randomUUID(), totalBani: 290_00, lines: [line] } }),
    'payments.cards': ok([]),
    'payments.stop': done,
  }
  await open('/plati', {}, { answers })
  await press('Amenzi')
  await fill({ 'Seria procesului-verbal': 'PLB', 'Numărul procesului-verbal': '1' })
  await press('Caută amenda')
  await press('Continuă spre plată')
  await heading('Verificați plata')
  await press('Înapoi')
  await fill({ 'Suma (lei)': '2,90' })
  await submit()
  await shows('figurează în evidența noastră cu altă sumă')
})

test('after a sign-in that expired during a payment, the sign-in page says what the bank said', async () => {
  await renderApp('/auth/login', { lastVisitEnd: 'expired', lastPaymentOutcome: 'accepted' })
  expect(document.body).toHaveTextContent(/a anunțat că plata a reușit.*Sesiunea a expirat/)
})

describe('a terminal with no gateway', () => {
  const card = { id: '7', brand: 'Visa', maskedNumber: '•••• 4444', expiry: '' }
  const lines = [{ name: 'Impozit a', detail: '', amountBani: 10_00, earlier: null }]
  const openWith = (cards) =>
    open(
      '/plati',
      { bills: [bill('a', 10_00)] },
      {
        terminal: { hasGateway: false },
        answers: {
          'payments.cards': () => ok([...cards]),
          'payments.offered': ok({ fines: true, fees: true }),
          'payments.review': ok({ kind: 'review', review: { id: crypto.randomUUID(), lines, totalBani: 10_00 } }),
          'payments.pay': fail('wrong-password'),
        },
      },
    )

  test('shows the debts to someone with no saved card, and says at once that they cannot pay here', async () => {
    await openWith([])
    await shows('Nu puteți plăti la acest terminal')
    await shows('Impozit a')
    expect(document.body).not.toHaveTextContent(/Continuă spre plată|Amenzi|Alte taxe/)
    expect(screen.getByText('Alte moduri de plată')).toBeVisible()
  })

  test('leaves the review if the last card has gone meanwhile', async () => {
    const cards = [card]
    await openWith(cards)
    await shows('Continuă spre plată')
    cards.pop()
    await press('Continuă spre plată')
    await shows('Nu puteți plăti la acest terminal')
  })

  test('does not send a card that has gone meanwhile', async () => {
    const cards = [card]
    const { bridge } = await openWith(cards)
    await shows('Continuă spre plată')
    cards[0] = { ...card, id: '8', maskedNumber: '•••• 5555' }
    await press('Continuă spre plată')
    await shows('5555')
    await stopsShowing('Parola contului')
    await submit()
    expect(bridge['payments.pay']).not.toHaveBeenCalled()
  })

  test('offers a saved card, and no other way', async () => {
    const { bridge } = await openWith([card])
    await shows('doar cu un card salvat')
    await shows('Amenzi')
    await press('Continuă spre plată')
    await fill({ Parolă: 'secret' })
    expect(screen.getAllByRole('radio').map(({ labels }) => labels[0].textContent)).toEqual([
      'Cu cardul salvat Visa •••• 4444',
    ])
    await submit()
    expect(bridge['payments.pay'].mock.calls[0][0].way).toEqual({ kind: 'savedCard', cardId: '7', password: 'secret' })
  })
})
