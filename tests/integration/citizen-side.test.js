import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { CITIZEN_STEPS } from '../../src/main/bridge/citizen-steps/index.ts'
import { citizenMonitorOf } from '../../src/main/counter/citizen-monitor.ts'
import { contract } from '../../src/shared/contract/index.ts'
import { startCounter } from '../support/citizen-side.js'
import { useSandbox } from '../support/main.js'
import { BY_CARD, BY_PHONE } from '../support/paying.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { NEW_PASSWORD, vehicleFiling, WRITES } from '../support/writes.js'

const sandbox = useSandbox()
const { debtor, enrolled } = accounts
const SECRET_KEY = /password|^confirmation$|^code$|^pin$/i
const DECLARED = { declarations: { truthful: true, privacy: true } }
const CHOSEN = { password: NEW_PASSWORD, confirmation: NEW_PASSWORD, termsAccepted: true }
const VEHICLE_FORM = { kind: 'form', formId: 4 }
const SIGN_IN = { by: 'taxId', identifier: debtor.identifier, password: '', remember: false }

/** What a clerk's page sends: no secret, and no box ticked. */
function withoutCitizensPart(input) {
  const blank = (key, value) => {
    if (typeof value === 'string' && SECRET_KEY.test(key)) return ''
    return /^(truthful|privacy|termsAccepted)$/.test(key) ? false : value
  }
  return JSON.parse(JSON.stringify(input, blank))
}

async function signedInCounter() {
  const counter = await startCounter(sandbox)
  await counter.signIn(debtor)
  counter.plugIn()
  return counter
}

test('every method that takes a secret of the citizen asks for it on their display', () => {
  const keysIn = (schema) => {
    const keys = []
    JSON.stringify(
      z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }),
      (key, value) => (keys.push(key), value),
    )
    return keys
  }
  const withSecrets = Object.keys(contract).filter((name) =>
    keysIn(contract[name].input).some((key) => SECRET_KEY.test(key)),
  )
  const others = withSecrets.filter((name) => !CITIZEN_STEPS[name]?.fields)
  expect(others.toSorted()).toEqual(['citizenSide.answer', 'staff.checkBackend', 'staff.unlock'])
})

describe.each(Object.keys(WRITES).filter((name) => name in CITIZEN_STEPS))('%s', (name) => {
  test('is sent once the citizen has answered, and not when they decline or the display goes', async () => {
    const counter = await startCounter(sandbox)
    if (contract[name].access === 'citizen') await counter.signIn(debtor)
    const input = await WRITES[name].prepare(counter, sandbox)
    const sent = async () => (await sandbox.calls(WRITES[name].path)).length
    const before = await sent()
    counter.plugIn()

    // Even with the right secrets, the clerk's page cannot go round the citizen.
    const declined = counter.call(name, input)
    await counter.answer(null)
    expect((await declined).failure).toEqual({ kind: 'citizen-declined' })

    const lost = counter.call(name, input)
    await counter.question()
    counter.unplug()
    expect((await lost).failure).toEqual({ kind: 'citizen-display-lost' })
    counter.plugIn()
    expect(await sent()).toBe(before)

    const accepted = counter.call(name, withoutCitizensPart(input))
    await counter.answer({ ...DECLARED, ...CHOSEN, currentPassword: debtor.password, code: input.code })
    const result = await accepted
    expect(result.failure).toBeUndefined()
    expect(await sent()).toBe(before + 1)
    expect(counter.view().kind).toBe(name === 'payments.pay' ? 'payment' : 'done')
    const toClerk = JSON.stringify([result, counter.announced, counter.events])
    for (const secret of [debtor.password, NEW_PASSWORD]) expect(toClerk).not.toContain(secret)
  })
})

test("the password is the citizen's, whatever the clerk's page sends, and both hear of a wrong one", async () => {
  const counter = await startCounter(sandbox)
  counter.plugIn()
  const wrong = counter.call('session.signIn', { ...SIGN_IN, password: debtor.password })
  expect((await counter.question()).question.facts).toEqual({ taxId: debtor.identifier })
  expect(counter.citizenSide.stateOf(counter.visits.current)).toEqual({ display: 'ready', waitingFor: 'typing' })
  await counter.answer({ currentPassword: 'not-the-one' })
  expect((await wrong).failure.kind).toBe('rejected')
  expect(counter.view()).toMatchObject({ kind: 'failed', failure: { kind: 'rejected' } })

  const right = counter.value('session.signIn', SIGN_IN)
  await counter.answer({ currentPassword: debtor.password })
  expect((await right).kind).toBe('signed-in')
})

test('an enrolment PIN is asked for too', async () => {
  const counter = await startCounter(sandbox)
  counter.plugIn()
  const checked = counter.value('registration.checkPin', { taxId: enrolled.identifier, pin: '' })
  await counter.answer({ pin: enrolled.pin })
  expect((await checked).surname).toBe(enrolled.lastName)
})

test('the citizen is not asked about wrong input, or about a change that needs no password', async () => {
  const counter = await signedInCounter()
  for (const input of [null, 'text', {}])
    expect((await counter.call('forms.file', input)).failure.kind).toBe('invalid-input')
  const profile = { ...(await counter.value('session.current')), firstName: 'Ion', currentPassword: '' }
  expect((await counter.value('account.updateProfile', profile)).firstName).toBe('Ion')
  expect(counter.view()).toEqual({ kind: 'welcome' })
})

test("a form is shown as it will be sent, and only the citizen's ticks count", async () => {
  const counter = await signedInCounter()
  const filing = await vehicleFiling(counter)
  const unticked = counter.call('forms.file', filing)
  const { question } = await counter.question()
  expect(question.details).toMatchObject({
    formId: 4,
    answers: { values: filing.values },
    home: { id: filing.homeAddressId },
  })
  await counter.answer({})
  expect((await unticked).failure.kind).toBe('invalid-input')
  expect(await sandbox.forms()).toEqual([])

  const filed = counter.value('forms.file', filing)
  await counter.answer({ declarations: { truthful: true, privacy: true, electronicActs: true } })
  const number = await filed
  expect(counter.view()).toEqual({ kind: 'done', purpose: 'file', filed: number, subject: VEHICLE_FORM })
  expect(JSON.stringify(await sandbox.forms())).toContain('"declar_acte":true')
})

test('a refusal does not bring back the result of the filing before it', async () => {
  const counter = await signedInCounter()
  for (const answer of [DECLARED, null]) {
    const filed = counter.call('forms.file', await vehicleFiling(counter))
    await counter.answer(answer)
    await filed
  }
  expect(counter.view()).toEqual({ kind: 'not-sent', purpose: 'file', subject: VEHICLE_FORM })
})

test('a filing waits for a display that is restarting, until it is back or unplugged', async () => {
  const counter = await signedInCounter()
  const filing = await vehicleFiling(counter)
  counter.crash()
  const unplugged = counter.call('forms.file', filing)
  await counter.question()
  counter.unplug()
  expect((await unplugged).failure.kind).toBe('citizen-display-lost')

  counter.crash()
  const filed = counter.value('forms.file', filing)
  await counter.question()
  counter.plugIn()
  expect(await sandbox.forms()).toEqual([])
  await counter.answer(DECLARED)
  await filed
  expect(await sandbox.forms()).toHaveLength(1)
})

test("the clerk's yes to a resend ends when the citizen declines it", async () => {
  const counter = await signedInCounter()
  const filing = await vehicleFiling(counter)
  async function file(answer) {
    const filed = counter.call('forms.file', filing)
    const { isResend } = (await counter.question()).question
    await counter.answer(answer)
    return { isResend, ...(await filed).failure }
  }
  await sandbox.fault({ path: WRITES['forms.file'].path, kind: 'dropAfter', times: 1 })
  await counter.value('sending.repeat', (await file(DECLARED)).earlier)
  expect(await file(null)).toMatchObject({ isResend: true, kind: 'citizen-declined' })
  expect(await file(DECLARED)).toMatchObject({ isResend: false, kind: 'held-back' })
})

test('the clerk cancels a step, and a late answer does not fit the next one', async () => {
  const counter = await startCounter(sandbox)
  counter.plugIn()
  const first = counter.call('session.signIn', SIGN_IN)
  const { id } = await counter.question()
  expect((await counter.call('recovery.verifyCode', { code: '' })).failure.kind).toBe('busy')
  await counter.value('counter.cancelStep')
  expect((await first).failure.kind).toBe('cancelled')

  const second = counter.call('session.signIn', SIGN_IN)
  await counter.question()
  const late = { questionId: id, answer: { currentPassword: debtor.password } }
  expect((await counter.call('citizenSide.answer', late, 'citizen')).failure.kind).toBe('not-found')
  await counter.call('visit.end')
  expect((await second).failure.kind).toBe('cancelled')
  expect(counter.view()).toEqual({ kind: 'welcome' })
  expect(await sandbox.calls('/api/auth')).toEqual([])
})

test('each window may call only what is its own', async () => {
  const counter = await signedInCounter()
  const letIn = []
  for (const name of Object.keys(contract)) {
    if ((await counter.call(name, null, 'citizen')).failure.kind !== 'forbidden') letIn.push(name)
  }
  expect(letIn.toSorted()).toEqual([
    ...['citizenSide.answer', 'legal.text'],
    ...['payments.focusGateway', 'payments.placeGateway', 'payments.stop', 'payments.typeInGateway'],
    ...[
      'speech.say',
      'speech.setFarewell',
      'speech.stop',
      'terminal.ready',
      'terminal.savePreferences',
      'terminal.start',
    ],
    ...['visit.end', 'visit.extend', 'visit.setFinished', 'visit.touch'],
  ])
  expect((await counter.call('citizenSide.answer', null)).failure.kind).toBe('forbidden')
})

describe('a payment', () => {
  async function pay(counter, way, answer = {}) {
    const billIds = (await counter.value('payments.due')).bills.map(({ id }) => id)
    const { review } = await counter.value('payments.review', { kind: 'bills', billIds })
    const paid = counter.value('payments.pay', { reviewId: review.id, way, acceptRepeat: true })
    if (counter.citizenSide.isReady) await counter.answer(answer)
    return paid
  }
  const outcomeOf = ({ announced }) => expect.poll(() => announced.at(-1)?.stage.outcome)

  test('by card opens on the display, and ends when that is lost', async () => {
    const counter = await signedInCounter()
    expect((await pay(counter, BY_CARD)).payment.stage.kind).toBe('with-citizen')
    expect(counter.view().payment.stage.kind).toBe('gateway')
    const ticket = await counter.call('help.sendRequest', WRITES['help.sendRequest'].prepare())
    expect(ticket.failure.kind).toBe('citizen-paying')
    counter.unplug()
    await outcomeOf(counter).toEqual({ kind: 'cancelled', cause: 'display-lost' })
    expect(counter.opened).toMatchObject([{ side: 'citizen', isOpen: false }])
  })

  test('on the display stays in sight through a long wait for the bank', async () => {
    const counter = await startCounter(sandbox, { config: { idle: { warnAfterSeconds: 60 } } })
    await counter.signIn(debtor)
    counter.plugIn()
    await pay(counter, BY_CARD)
    const warned = vi.fn()
    counter.visits.on('idleWarning', warned)
    vi.useFakeTimers({ toFake: ['setTimeout'] })
    onTestFinished(() => vi.useRealTimers())
    counter.opened[0].watcher.tell({ kind: 'card-sent' })
    vi.advanceTimersByTime(600_000)
    expect(warned).not.toHaveBeenCalled()
    expect(counter.view().payment).toMatchObject({ isAccountLocked: false, stage: { kind: 'gateway' } })
    vi.advanceTimersByTime(60_000)
    expect(warned).toHaveBeenCalledOnce()
  })

  test('that is booked after the clerk has moved on does not come back', async () => {
    await sandbox.settings({ bookingDelaySeconds: 3600 })
    const counter = await signedInCounter()
    const [card] = await counter.value('payments.cards')
    await pay(counter, { kind: 'savedCard', cardId: card.id, password: '' }, { currentPassword: debtor.password })
    expect(counter.view().payment.stage.outcome.kind).toBe('accepted')
    await counter.value('counter.moveOn')
    await sandbox.advance()
    expect((await counter.value('payments.recheck')).stage.outcome.kind).toBe('paid')
    expect(counter.view()).toEqual({ kind: 'welcome' })
  })

  test("that began on the clerk's screen stays there", async () => {
    const counter = await signedInCounter()
    counter.unplug()
    expect((await pay(counter, BY_CARD)).payment.stage.kind).toBe('gateway')
    counter.plugIn()
    counter.unplug()
    expect(counter.opened).toMatchObject([{ side: 'portal', isOpen: true }])
  })

  test('by phone keeps its link from the clerk, and the citizen unlocks the account and accepts a repeat', async () => {
    const counter = await signedInCounter()
    const started = await pay(counter, BY_PHONE)
    const { link } = counter.view().payment.stage
    expect(link).toContain(sandbox.gatewayOrigin)
    expect(JSON.stringify([started, counter.announced, await counter.value('payments.recheck')])).not.toContain(link)

    await counter.call('payments.stop', { cause: 'phone-finished' }, 'citizen')
    await outcomeOf(counter).toMatchObject({ kind: 'unknown' })
    const unlocked = counter.value('payments.unlock', { password: '' })
    await counter.answer({ currentPassword: debtor.password })
    await unlocked
    expect(counter.view().payment.isAccountLocked).toBe(false)

    expect(await pay(counter, BY_CARD)).toEqual({ kind: 'repeat-not-accepted' })
    expect((await pay(counter, BY_CARD, { acceptRepeat: true })).kind).toBe('started')
  })
})

test("the citizen's monitor is the only one beside the clerk's, and never its mirror", () => {
  const at = (id, x) => ({ id, bounds: { x, y: 0, width: 1000, height: 800 } })
  const clerks = at(1, 0)
  expect(citizenMonitorOf([at(2, -1000), clerks], clerks)).toMatchObject({ x: -1000 })
  for (const others of [[], [at(2, 0)], [at(2, 999)], [at(2, 1000), at(3, 2000)]]) {
    expect(citizenMonitorOf([clerks, ...others], clerks)).toBeUndefined()
  }
})
