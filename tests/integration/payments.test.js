import { createHmac } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { systemClock } from '../../src/main/base/clock.ts'
import { payments as wording } from '../../src/renderer/i18n/ro/payments.ts'
import { scratchFolder, startMain, useSandbox } from '../support/main.js'
import { BY_CARD, BY_PHONE, bySavedCard, startPaying } from '../support/paying.js'
import { payOnPhone } from '../support/phone.js'
import { accounts, finesOnRecord, testCards } from 'dgitl-kiosk/testing/sandbox'
import { slipText } from '../support/slips.js'

const sandbox = useSandbox()
const DEBTS = '/api/get-taxes-cetatean-v2'
const LINK = '/api/mobile-payment-request-v2'
const CHARGE = '/api/process-payments-recurente'
const FINE = {
  kind: 'fine',
  kindId: '2',
  series: 'ab',
  number: '0042',
  issuer: 'Poliția',
  date: '1.3.2026',
  amountBani: 145_50,
}
const FEE = { kind: 'fee', kindId: '1', amountBani: 19_99, details: '' }

const reply = (path, data) => sandbox.fault({ path, kind: 'reply', body: { status_code: 200, errors: false, data } })
const answer = (body, status) => ({ kind: 'reply', status, body: { status_code: 200, ...body } })
const savedCard = async (main) => bySavedCard((await main.value('payments.cards'))[0].id)
const warnings = async (main) => (await main.due()).map(({ earlier }) => earlier?.source ?? null)
const ofAll = (source) => Array(4).fill(source)
const journalPath = (main) => join(main.profileFolder, 'payments.json')

/** Stands for a backend with these debts, which gives a link for any basket. */
async function state(data) {
  await sandbox.clearFaults()
  await reply(LINK, { link: `${sandbox.gatewayOrigin}/pay/none` })
  await reply(DEBTS, data)
}
const PARKING = { bill_id: '1', description: 'Parcare', bill_debit: '60.00' }
const TAX = { bill_id: '1', description: 'Impozit', bill_debit: '5' }
const parkingPaid = (date) => ({ date, total_value: null, accesorii: [{ name: 'PARCARE', total_value: '60' }] })
const today = () => new Date().toISOString()

describe('what is due', () => {
  test.each([
    [{ dmu: { ids: [[1], ['2'], [3]] } }, [3, 2, 1]],
    [{ dmu: { ids: { 1: [2] } }, dgitl: null }, [2, 1, 3]],
    [{ dmu: { ids: [[], [0, 3]] } }, [1, 2, 3]],
    [{ dmu: { ids: null } }, [1, 2, 3]],
    [undefined, [1, 2, 3]],
  ])('orders parking by the levels in %j', async (priorities, order) => {
    const main = await startPaying(sandbox)
    await state({ items: { dmu: [1, 2, 3].map((bill_id) => ({ ...PARKING, bill_id })) }, priorities })
    expect((await main.due()).map(({ id }) => id)).toEqual(order.map((id) => `parking-${id}`))
  })

  test.each([
    ['a recent', today(), 'history'],
    ['an undated', 'ieri', 'history'],
    ['an old', '2020-03-01', null],
  ])('the warning and the proof of %s history row with no id or total', async (_name, date, source) => {
    const main = await startPaying(sandbox)
    await state({ items: { dmu: [PARKING] }, istoric: [parkingPaid(date)] })
    expect(await warnings(main)).toEqual([source])
    const [{ key, ...row }] = await main.value('payments.history')
    expect(row).toMatchObject({ totalBani: 60_00, canExport: false })
    const proof = await main.value('payments.pastProof', { key, wording: { ...wording.proof, office: 'Direcția' } })
    expect(slipText(main, proof)).not.toContain(wording.proof.officeNumber)
  })

  test("a past payment's proof has the office's number, and no second reference", async () => {
    const main = await startPaying(sandbox)
    await state({ items: { dmu: [PARKING] }, istoric: [{ ...parkingPaid('2020-03-01'), id: 4711 }] })
    const [{ key }] = await main.value('payments.history')
    const proof = await main.value('payments.pastProof', { key, wording: { ...wording.proof, office: 'Direcția' } })
    expect(slipText(main, proof)).toContain(`${wording.proof.officeNumber} 4711`)
    expect(slipText(main, proof)).not.toContain(wording.proof.reference)
  })

  test('reads sums as bani in every spelling, and keeps apart the ids of taxes and parking', async () => {
    const main = await startPaying(sandbox)
    await reply(DEBTS, {
      items: {
        dgitl: { 3: { bill_id: 7, bill_debit: '19.99', bill_sold: 22.21, bill_bonificatie: -2.22, priority: '0' } },
        dmu: [
          { bill_id: '7', bill_debit: 0.1 },
          { bill_id: 8, bill_debit: 0.2 },
          { bill_id: 9, bill_debit: 0 },
        ],
      },
      priorities: { dgitl: [], dmu: { val: [0, 1], ids: [[7], [8]] } },
      istoric: [null, { date: null, total_value: '5' }],
    })
    expect(await main.value('payments.due')).toMatchObject({
      totalBani: 20_29,
      bills: [{ id: 'tax-7', currentBani: 22_21, discountBani: 2_22 }, { id: 'parking-8' }, { id: 'parking-7' }],
    })
    expect(await main.value('payments.history')).toMatchObject([{ totalBani: 500, canExport: false }])
  })

  test.each([
    [{ total: 0, items: [] }, true],
    [{ total: 12 }, false],
    [{}, false],
  ])('says that nothing is due only when the backend does: %j', async (data, isUnderstood) => {
    const main = await startPaying(sandbox)
    await reply(DEBTS, data)
    expect((await main.call('payments.due')).ok).toBe(isUnderstood)
  })

  test.each([
    [{ dgitl: [null, TAX], dmu: [] }, 5_00, true],
    [{ dgitl: [TAX, [], false], dmu: [] }, 5_00, true],
    [{ dgitl: [TAX], dmu: [{ ...PARKING, bill_debit: null }] }, 5_00, true],
    [{ dgitl: [{ ...TAX, bill_debit: 'cinci' }], dmu: [] }, 0, true],
    [{ dgitl: [TAX], dmu: 'Eroare' }, 5_00, true],
    [{ dgitl: [TAX], dmu: null }, 5_00, true],
    [{ dgitl: [{ ...TAX, bill_debit: 65 }], dmu: null }, 65_00, false],
    [{ dgitl: [{ ...TAX, bill_debit: '1.234,56' }], dmu: [] }, 1234_56, false],
  ])('keeps the good bills of %j, and says whether any is missing', async (items, totalBani, isIncomplete) => {
    const main = await startPaying(sandbox)
    await state({ total: 65, items })
    expect(await main.value('payments.due')).toMatchObject({ totalBani, isIncomplete })
  })

  test('keeps the good rows of the history and the cards, and invents no sum', async () => {
    const main = await startPaying(sandbox)
    const unreadable = { date: today(), total_value: '?', accesorii: [null, { name: 'Parcare', total_value: '?' }] }
    await state({ items: { dmu: [PARKING] }, istoric: [false, { total_value: '1,310.50' }, [], unreadable] })
    const history = await main.value('payments.history')
    expect(history).toMatchObject([
      { isSumUnknown: true, totalBani: 0, lines: [{ isSumUnknown: true }] },
      { isSumUnknown: false, totalBani: 1310_50 },
    ])
    expect(await warnings(main)).toEqual(['history'])
    const proof = await main.call('payments.pastProof', { ...history[0], wording: { ...wording.proof, office: '' } })
    expect(proof.failure).toEqual({ kind: 'not-found' })

    await reply('/api/get-cards', [null, { id: 4, mcard: '4111 1111' }, [], { mcard: '5555' }])
    expect(await main.value('payments.cards')).toMatchObject([{ id: '4' }])
  })

  test('refuses a basket that skips a fine, and sends the bills back as the web client does', async () => {
    const main = await startPaying(sandbox)
    const [fine, building] = await main.due()
    expect(await main.value('payments.review', { kind: 'bills', billIds: [building.id] })).toEqual({
      kind: 'out-of-order',
      first: ['AMENZI de circulație'],
    })
    expect(await main.value('payments.review', { kind: 'bills', billIds: ['tax-0'] })).toEqual({ kind: 'nothing-due' })

    const record = { bill_id: '5', bill_debit: '19.990', extra: { kept: [null] }, bill_checked: false }
    await reply(DEBTS, { items: { dgitl: [record, { ...record, bill_id: 6, bill_debit: 0.01 }] } })
    await main.pay(await main.review({ kind: 'bills', billIds: ['tax-5', 'tax-5', fine.id] }))
    await main.pay(await main.review(), { kind: 'card', saveCard: true })
    const [single, basket] = await sandbox.calls(LINK)
    expect(single.body).toEqual({ bills: [{ ...record, bill_checked: true }], total: 19.99, records: 1 })
    expect(basket.body).toMatchObject({ total: 20, records: 0, bill_ids: ['5', 6] })
    expect([single.query, basket.query]).toEqual([{ saveCard: 'false' }, { saveCard: 'true' }])

    await main.pay(await main.review({ kind: 'bills', billIds: ['tax-5'] }), await savedCard(main))
    const [charge] = await sandbox.calls(CHARGE)
    expect(charge.body).toEqual({ ...single.body, records: 0, bill_ids: ['5'] })
  })
})

describe('before anything is sent', () => {
  test('a total that has changed is shown again', async () => {
    const main = await startPaying(sandbox)
    const owe = async (bill_debit) => {
      await sandbox.clearFaults()
      await reply(DEBTS, { items: { dgitl: [{ bill_id: 1, bill_debit }] } })
    }
    await owe(100)
    const review = await main.review()
    await owe(101)
    expect((await main.pay(review)).value).toMatchObject({ kind: 'changed', review: { totalBani: 101_00 } })
    expect((await main.pay(review)).failure).toEqual({ kind: 'not-found' })
    expect(await sandbox.calls(LINK)).toEqual([])
  })

  test('a journal that cannot be written makes every way to pay ask first', async () => {
    const main = await startPaying(sandbox)
    const first = await main.review()
    mkdirSync(join(journalPath(main), 'in-the-way'), { recursive: true })
    const { kind, review } = (await main.pay(first)).value
    expect([kind, review.asksFirst]).toEqual(['changed', 'unchecked'])
    for (const way of [BY_CARD, BY_PHONE, await savedCard(main)]) {
      expect((await main.pay(review, way)).value).toEqual({ kind: 'repeat-not-accepted' })
    }
    expect([...(await sandbox.calls(LINK)), ...(await sandbox.calls(CHARGE))]).toEqual([])
    expect((await main.pay(review, BY_CARD, true)).value.kind).toBe('started')
  })

  test('there is one payment at a time, and a review pays once', async () => {
    const main = await startPaying(sandbox)
    const review = await main.review()
    const taps = await Promise.all([main.pay(review), main.pay(review, BY_PHONE)])
    expect(taps.map(({ failure }) => failure?.kind)).toEqual([undefined, 'busy'])
    expect((await main.pay(await main.review(FEE), await savedCard(main))).failure).toEqual({ kind: 'busy' })
    await main.value('payments.stop', { cause: 'cancelled' })
    await main.outcomeOf(review)
    expect((await main.pay(review)).failure).toEqual({ kind: 'not-found' })
    expect(await sandbox.calls(LINK)).toHaveLength(1)
  })

  test.each([
    ['https://pay.example/secret-order', 'https://pay.example'],
    ['javascript:void(0)', 'javascript:'],
    ['', 'not a URL'],
  ])('the link %j is refused, and only its origin logged', async (link, origin) => {
    const main = await startPaying(sandbox)
    await reply(LINK, { link })
    expect((await main.pay(await main.review(), BY_PHONE)).value).toEqual({ kind: 'link-refused' })
    expect(main.events).toContainEqual({ event: 'payment.link-refused', origin })
    expect(await warnings(main)).toEqual(ofAll(null))
  })

  test('a link that comes after the person has left is never opened', async () => {
    const main = await startPaying(sandbox)
    await sandbox.fault({ path: LINK, kind: 'held' })
    const paying = main.pay(await main.review())
    await expect.poll(() => sandbox.calls(LINK), { interval: 5 }).toHaveLength(1)
    await main.value('payments.stop', { cause: 'cancelled' })
    await sandbox.clearFaults()
    expect((await paying).failure).toEqual({ kind: 'cancelled' })
    expect(main.pages).toEqual([])
    expect(await warnings(main)).toEqual(ofAll(null))
  })
})

describe('the journal', () => {
  test('holds a payment from before the page opens, through a restart, and nothing readable', async () => {
    const main = await startPaying(sandbox)
    await main.openGateway()
    const stored = JSON.parse(readFileSync(journalPath(main), 'utf8'))
    const hash = expect.stringMatching(/^[\w+/]{43}=$/)
    expect(stored).toEqual({
      version: 2,
      key: hash,
      keyMark: hash,
      entries: [
        {
          id: expect.any(String),
          atMs: expect.any(Number),
          backendAheadMs: expect.any(Number),
          revision: 0,
          kind: 'payment',
          state: 'unanswered',
          about: Array(9).fill(hash),
        },
      ],
    })

    const next = await startPaying(sandbox, { profileFolder: main.profileFolder })
    expect((await next.pay(await next.review())).value).toEqual({ kind: 'repeat-not-accepted' })
  })

  test('a repeat that is cancelled leaves the first warning standing', async () => {
    await sandbox.settings({ bookingDelaySeconds: 3600 })
    const main = await startPaying(sandbox)
    await main.pay(await main.review(), await savedCard(main))
    const again = await main.review()
    expect((await main.pay(again, BY_CARD, true)).value.kind).toBe('started')
    await main.value('payments.stop', { cause: 'cancelled' })
    expect((await main.outcomeOf(again)).kind).toBe('cancelled')
    expect(await warnings(main)).toEqual(ofAll('accepted'))
  })

  test('paying one of two identical bills leaves the other unmarked', async () => {
    const main = await startPaying(sandbox)
    await state({ items: { dmu: [PARKING, { ...PARKING, bill_id: 2 }] } })
    await reply(CHARGE, null)
    await main.pay(await main.review({ kind: 'bills', billIds: ['parking-1'] }), await savedCard(main))
    expect(await warnings(main)).toEqual(['accepted', null])
  })

  test('a fine that is being booked does not hold back the taxes', async () => {
    await sandbox.settings({ bookingDelaySeconds: 3600 })
    const main = await startPaying(sandbox)
    const [fine, building] = await main.due()
    for (const { id } of [fine, building])
      await main.pay(await main.review({ kind: 'bills', billIds: [id] }), await savedCard(main))
    expect((await sandbox.ledger()).map(({ totalBani }) => totalBani)).toEqual([290_00, 630_36])
  })

  test('another terminal warns from the history, and a damaged journal does not stop it', async () => {
    const first = await startPaying(sandbox)
    await first.pay(await first.review(), await savedCard(first))
    await sandbox.restoreDebts(accounts.debtor)
    const other = await startPaying(sandbox)
    writeFileSync(journalPath(other), '{"version":1,"ke')
    expect(await warnings(other)).toEqual(ofAll('history'))
    expect((await other.pay(await other.review(), BY_CARD, true)).value.kind).toBe('started')
  })
})

describe('results', () => {
  test.each([
    [{ kind: 'error', status: 500 }, 'unknown'],
    [{ kind: 'error', status: 408 }, 'unknown'],
    [{ kind: 'html', status: 504 }, 'unknown'],
    [{ kind: 'html', status: 408 }, 'unknown'],
    [answer({ status_code: 400, errors: { message: ['Eroare'] } }, 502), 'unknown'],
    [answer({ errors: { message: ['Fonduri insuficiente'] }, data: [] }), 'unknown'],
    [answer({ errors: true, data: 'Eroare' }), 'unknown'],
    [answer({ errors: false, data: false }), 'unknown'],
    [answer({ data: { success: false } }), 'unknown'],
    [answer({ data: { success: 0 } }), 'unknown'],
    [answer({ data: { success: 'false' } }), 'unknown'],
    [answer({ data: 0 }), 'unknown'],
    [answer({ errors: ['Fonduri insuficiente'], data: [] }), 'unknown'],
    [answer({ errors: { card: ['Expirat'] }, data: [] }), 'unknown'],
    [answer({ success: false }), 'unknown'],
    [answer({ data: { status: 'DECLINED' } }), 'unknown'],
    [answer({ data: { bank: { errorCode: '5' } } }), 'unknown'],
    [answer({ data: 'Plata nu a fost efectuată' }), 'unknown'],
    [answer({}, 402), 'unknown'],
    [answer({ success: true, errors: [], data: { success: 1, errorCode: '0', status: 'ok' } }), 'unknown'],
    [answer({ errors: false, data: 'Tranzacție blocată' }), 'unknown'],
    [answer({ errors: { message: [] }, data: [] }), 'accepted'],
    [answer({}), 'accepted'],
    [{ kind: 'phpWarning' }, 'paid'],
    [{ kind: 'dropBefore' }, 'unknown'],
    [{ kind: 'dropAfter' }, 'paid'],
    [{ kind: 'error', status: 400 }, 'declined'],
  ])('a saved card that meets %j is %s, and is asked for once', async (fault, kind) => {
    const main = await startPaying(sandbox)
    await sandbox.fault({ path: CHARGE, ...fault })
    const { value } = await main.pay(await main.review(), await savedCard(main))
    expect(value.payment.stage.outcome.kind).toBe(kind)
    expect(await sandbox.calls(CHARGE)).toHaveLength(1)
    expect(await warnings(main)).toEqual({ paid: [], declined: ofAll(null) }[kind] ?? ofAll(kind))
  })

  test('a wrong password or a stale token charges nothing, and the same review can be paid afterwards', async () => {
    const main = await startPaying(sandbox)
    const [review, way] = [await main.review(), await savedCard(main)]
    expect((await main.pay(review, { ...way, password: 'Gresita123' })).failure.kind).toBe('wrong-password')
    await sandbox.fault({ path: CHARGE, kind: 'error', status: 401, times: 1 })
    expect((await main.pay(review, way)).failure.kind).toBe('session-renewed')
    expect(await sandbox.ledger()).toEqual([])
    expect((await main.pay(review, way)).value.payment.stage.outcome.kind).toBe('paid')
  })

  test('the time limit cancels an untouched page, and leaves one at the bank unknown', async () => {
    const main = await startPaying(sandbox, { config: { payments: { timeLimitSeconds: 1 } } })
    expect(await (await main.openGateway()).outcome()).toEqual({ kind: 'cancelled', cause: 'time-limit' })
    const { page, outcome } = await main.openGateway()
    await page.submitCard(testCards.threeDSecure)
    expect(await outcome()).toEqual({ kind: 'unknown', cause: 'time-limit' })
    expect(page.isOpen).toBe(false)
  })

  test.each([
    ['a page that has sent no card', BY_CARD, undefined, 120, 'cancelled'],
    ['a 3-D Secure challenge', BY_CARD, testCards.threeDSecure, 660, 'unknown'],
    ['the phone', BY_PHONE, undefined, 660, 'unknown'],
  ])('how long %s is waited for, and the logout closes the page', async (_name, way, card, seconds, outcome) => {
    const main = await startPaying(sandbox)
    const review = await main.review()
    const warned = vi.fn()
    main.visits.on('idleWarning', warned)
    const { idle } = main.visits.current
    await main.pay(review, way)
    await main.pages[0]?.loaded
    if (card) await main.pages[0].submitCard(card)

    vi.useFakeTimers({ toFake: ['setTimeout'] })
    onTestFinished(() => vi.useRealTimers())
    idle.touch()
    vi.advanceTimersByTime((seconds - 1) * 1000)
    expect(warned).not.toHaveBeenCalled()
    // An account is never open past the usual limit.
    expect(main.announced.get(review.id).isAccountLocked).toBe(seconds > 120)
    vi.advanceTimersByTime(1000 + 45_000)
    vi.useRealTimers()
    expect(main.visits.lastEnd).toBe('idle')
    expect(main.pages.filter(({ isOpen }) => isOpen)).toEqual([])
    await expect.poll(() => main.events).toContainEqual({ event: 'payment.ended', way: way.kind, outcome })
  })

  test.each([
    ['its list is missing', { items: { dgitl: [TAX] } }, 'unknown'],
    ['its list is null', { total: 0, items: { dgitl: [], dmu: null } }, 'unknown'],
    ['its row cannot be read', { items: { dgitl: [TAX], dmu: [{ ...PARKING, bill_debit: null }] } }, 'unknown'],
    ['an old row turns up', { items: { dmu: [PARKING] }, istoric: [parkingPaid('2020-03-01')] }, 'unknown'],
    ['its list is empty', { items: { dgitl: [TAX], dmu: [] } }, 'paid'],
    ['its list is missing and a row is new', { items: { dgitl: [TAX] }, istoric: [parkingPaid(today())] }, 'paid'],
  ])('what a bill sent to the phone is when %s', async (_name, after, kind) => {
    const main = await startPaying(sandbox)
    await state({ items: { dgitl: [TAX], dmu: [PARKING] } })
    const review = await main.review({ kind: 'bills', billIds: ['parking-1'] })
    await main.pay(review, BY_PHONE)
    await state(after)
    await main.value('payments.stop', { cause: 'phone-finished' })
    expect((await main.outcomeOf(review)).kind).toBe(kind)
  })

  test('a bill that was in the history already is not taken for paid again when it goes', async () => {
    const main = await startPaying(sandbox)
    const istoric = [parkingPaid(today())]
    await state({ items: { dmu: [PARKING] }, istoric })
    const review = await main.review()
    await main.pay(review, BY_PHONE, true)
    await state({ total: 0, items: { dmu: [] }, istoric })
    await main.value('payments.stop', { cause: 'phone-finished' })
    expect((await main.outcomeOf(review)).kind).toBe('unknown')
  })

  test.each([
    ['bill', undefined],
    ['fine', FINE],
    ['fee', FEE],
  ])('the booking of a %s that was in doubt is not taken for the payment on the phone', async (_name, whatToPay) => {
    await sandbox.settings({ bookingDelaySeconds: 3600 })
    const main = await startPaying(sandbox)
    const way = await savedCard(main)
    for (const path of ['/api/process', '/api/amenzi/process', '/api/taxe-nedebitate/process'])
      await sandbox.fault({ path, kind: 'dropAfter' })
    await main.pay(await main.review(whatToPay), way)
    const again = await main.review(whatToPay)
    await main.pay(again, BY_PHONE, true)
    await sandbox.advance()
    expect((await main.value('payments.recheck')).stage.outcome.kind).toBe('one-booked')
  })

  test('bills that were only renumbered are not taken for paid, and still warn', async () => {
    const main = await startPaying(sandbox)
    const review = await main.review()
    await main.pay(review, BY_PHONE)
    await sandbox.restoreDebts(accounts.debtor)
    await main.value('payments.stop', { cause: 'phone-finished' })
    expect((await main.outcomeOf(review)).kind).toBe('unknown')
    await main.unlock()
    expect(await warnings(main)).toEqual(ofAll('similar'))
    expect((await main.call('payments.proof', { wording: { ...wording.proof, office: '' } })).failure.kind).toBe(
      'not-found',
    )
  })

  test('a payment on the phone is unknown until it is booked, and then has a proof', async () => {
    await sandbox.settings({ bookingDelaySeconds: 3600 })
    const main = await startPaying(sandbox)
    const review = await main.review()
    await payOnPhone((await main.pay(review, BY_PHONE)).value.payment.stage.link)
    await main.value('payments.stop', { cause: 'cancelled' })
    expect((await main.outcomeOf(review)).kind).toBe('unknown')
    await sandbox.advance()
    expect((await main.value('payments.recheck')).stage.outcome.kind).toBe('paid')

    await main.unlock()
    const { id } = await main.value('payments.proof', { wording: { ...wording.proof, office: 'Direcția de test' } })
    const text = slipText(main, { id })
    for (const fact of [
      'Direcția de test',
      'Popescu Ștefan',
      'Card bancar',
      'Înregistrată',
      '630,36 lei',
      '1.635,56 lei',
    ]) {
      expect(text).toContain(fact)
    }
  })
})

describe('the way back from the gateway', () => {
  const SUCCESS = '/success-bt-payment'
  const unknown = { kind: 'unknown', cause: 'return-failed' }

  test.each([
    ['success', undefined, { kind: 'accepted' }],
    ['decline', undefined, { kind: 'declined', message: '' }],
    ['decline', { path: SUCCESS, kind: 'slow', ms: 200 }, { kind: 'declined', message: '' }],
    ['decline', { path: '/fail-bt-payment', kind: 'html', status: 404 }, unknown],
    ['decline', { path: SUCCESS, kind: 'html', status: 500 }, unknown],
    ['decline', { path: SUCCESS, kind: 'html', status: 403 }, unknown],
    ['decline', { path: SUCCESS, kind: 'dropBefore' }, unknown],
    ['success', { path: '/payment-return/', kind: 'html', status: 403 }, unknown],
  ])('with the card %s and the fault %j, the outcome is %j', async (card, fault, expected) => {
    await sandbox.settings({ bookingDelaySeconds: 3600 })
    const main = await startPaying(sandbox)
    const { page, outcome } = await main.openGateway()
    if (fault) await sandbox.fault(fault)
    await page.submitCard(testCards[card])
    expect(await outcome()).toEqual(expected)
    expect(page.isHidden).toBe(true)
    expect(await warnings(main)).toEqual(ofAll(expected.kind === 'declined' ? null : expected.kind))
  })

  test('is corrected while the visit lasts, even during a later payment', async () => {
    await sandbox.settings({ bookingDelaySeconds: 3600 })
    const main = await startPaying(sandbox)
    const first = await main.openGateway()
    await first.page.submitCard()
    expect(await first.outcome()).toEqual({ kind: 'accepted' })
    await main.value('payments.stop', { cause: 'cancelled' })
    const second = await main.openGateway(FEE)
    await second.page.submitCard()
    await second.outcome()

    await first.page.goTo('/fail-bt-payment')
    await expect.poll(async () => (await first.outcome()).kind).toBe('declined')
    expect(await warnings(main)).toEqual(ofAll(null))
    expect(main.events).toContainEqual({ event: 'payment.corrected', way: 'card', outcome: 'declined' })
    expect((await main.value('payments.recheck')).stage.outcome.kind).toBe('accepted')
    await main.call('visit.end')
    expect(second.page.isOpen).toBe(false)
  })

  test('a return page that fails does not hide a payment that is booked', async () => {
    const main = await startPaying(sandbox)
    const { page, outcome } = await main.openGateway()
    await sandbox.fault({ path: SUCCESS, kind: 'html', status: 403 })
    await page.submitCard()
    expect(await outcome()).toEqual({ kind: 'paid' })
  })

  test.each([SUCCESS, '/payment-return/'])(
    'while %s hangs the page is hidden, and the wait has an end',
    async (path) => {
      const main = await startPaying(sandbox)
      const { page, outcome } = await main.openGateway()
      await sandbox.fault({ path, kind: 'hang' })
      vi.useFakeTimers({ toFake: ['setTimeout'] })
      onTestFinished(() => vi.useRealTimers())
      void page.submitCard(testCards.decline)
      await vi.waitUntil(async () => (await sandbox.calls(path)).length > 0)
      expect(page).toMatchObject({ isOpen: true, isHidden: true })
      vi.advanceTimersByTime(20_000)
      vi.useRealTimers()
      expect(await outcome()).toEqual(unknown)
    },
  )
})

describe('a payment on the phone', () => {
  test('locks the account until the password is given, booked or not', async () => {
    const main = await startPaying(sandbox)
    const review = await main.review()
    const { payment } = (await main.pay(review, BY_PHONE)).value
    expect(payment).toMatchObject({ isAccountLocked: true, lines: [] })
    const refusalOf = async (name, input) => (await main.call(name, input)).failure?.kind
    expect(await refusalOf('payments.unlock', accounts.debtor)).toBe('busy')

    await payOnPhone(payment.stage.link)
    await main.value('payments.stop', { cause: 'phone-finished' })
    expect((await main.outcomeOf(review)).kind).toBe('paid')
    expect(await refusalOf('payments.unlock', { password: 'Gresita123' })).toBe('wrong-password')
    const closed = ['payments.proof', 'payments.history', 'session.current', 'documents.read', 'help.sendRequest']
    for (const name of closed) expect(await refusalOf(name), name).toBe('forbidden')
    expect((await main.value('payments.recheck')).lines).toEqual([])

    await main.unlock()
    expect((await main.value('payments.recheck')).lines).toHaveLength(4)
    await main.value('payments.proof', { wording: { ...wording.proof, office: '' } })
  })

  test('cannot be unlocked by restarting a counter that remembers the sign-in', async () => {
    const keyring = { isReal: () => true, encrypt: async (text) => text, decrypt: async (text) => text }
    const options = { config: { mode: 'counter' }, keyring, profileFolder: scratchFolder() }
    const afterRestart = async () => (await startMain(sandbox, options)).value('session.current')
    const main = await startPaying(sandbox, options)
    await main.call('visit.end')
    await main.signIn(accounts.debtor, true)
    const review = await main.review()
    await main.pay(review, BY_PHONE)
    const { session } = main.visits.current
    await session.renew((await session.freshToken()).value)
    expect(await afterRestart()).toBeNull()

    await main.value('payments.stop', { cause: 'cancelled' })
    await main.outcomeOf(review)
    await main.unlock()
    expect(await afterRestart()).toMatchObject({ taxId: accounts.debtor.identifier })
  })

  test('the tap that ends the wait is activity', async () => {
    let aheadMs = 0
    const clock = { ...systemClock, monotonicMs: () => systemClock.monotonicMs() + aheadMs }
    const main = await startPaying(sandbox, { clock })
    const warned = vi.fn()
    main.visits.on('idleWarning', warned)
    const review = await main.review()
    await main.pay(review, BY_PHONE)
    aheadMs = 200_000
    await main.value('payments.stop', { cause: 'phone-finished' })
    await main.outcomeOf(review)
    expect(warned).not.toHaveBeenCalled()
  })

  test('its booking is not activity', async () => {
    let aheadMs = 0
    const clock = { ...systemClock, monotonicMs: () => systemClock.monotonicMs() + aheadMs }
    const main = await startPaying(sandbox, { clock })
    const warned = once(main.visits, 'idleWarning')
    await payOnPhone((await main.pay(await main.review(), BY_PHONE)).value.payment.stage.link)
    aheadMs = 200_000
    await warned
    expect((await main.value('payments.recheck')).stage.kind).not.toBe('phone')
  })

  test('can be finished after signing out, and warns at the next visit', async () => {
    await sandbox.settings({ bookingDelaySeconds: 3600 })
    const main = await startPaying(sandbox)
    const { link } = (await main.pay(await main.review(), BY_PHONE)).value.payment.stage
    await main.call('visit.end')
    await payOnPhone(link)
    expect(await sandbox.ledger()).toHaveLength(1)
    expect(main.visits.lastPaymentOutcome).toBeNull()
    await main.signIn(accounts.debtor)
    expect(await warnings(main)).toEqual(ofAll('unknown'))
  })
})

test.each([
  ['success', 'accepted'],
  ['decline', 'declined'],
])('a token revoked at the gateway lets the %s card finish, and the next screen says %s', async (card, outcome) => {
  const main = await startPaying(sandbox)
  const { page } = await main.openGateway()
  await sandbox.revokeTokens()
  expect((await main.call('payments.due')).failure.kind).toBe('signed-out')
  expect(page.isOpen).toBe(true)
  const ended = once(main.visits, 'ended')
  await page.submitCard(testCards[card])
  expect(await ended).toEqual(['expired'])
  expect(main.visits.lastPaymentOutcome).toBe(outcome)
})

test("a token revoked before a second payment does not show the first one's result", async () => {
  const main = await startPaying(sandbox)
  const { page, outcome } = await main.openGateway()
  await page.submitCard()
  await outcome()
  await sandbox.revokeTokens()
  const ended = once(main.visits, 'ended')
  await main.call('payments.review', FEE)
  expect(await ended).toEqual(['expired'])
  expect(main.visits.lastPaymentOutcome).toBeNull()
})

describe('fines and fees', () => {
  test('are off outside the sandbox until the config switches them on', async () => {
    const main = await startPaying(sandbox, {
      config: { payments: { fines: {}, fees: { enabled: true, listPath: '/api/taxe' } } },
    })
    expect(await main.value('payments.offered')).toEqual({ fines: false, fees: true })
    expect((await main.call('payments.review', FINE)).failure).toEqual({ kind: 'forbidden' })
    await reply('/api/taxe', [{ id: 9, name: 'Timbru', suma: '7.5' }])
    expect(await main.value('payments.feeKinds')).toEqual([{ id: '9', name: 'Timbru', fixedBani: 750 }])
  })

  test('a fine is recognised again however it is typed, and whoever pays it', async () => {
    await sandbox.settings({ bookingDelaySeconds: 3600 })
    const main = await startPaying(sandbox)
    await main.pay(await main.review(FINE), await savedCard(main))
    expect(await sandbox.ledger()).toMatchObject([{ totalBani: 145_50, fine: { serie: 'AB', data: '2026-03-01' } }])
    await main.call('visit.end')
    await main.signIn(accounts.clear)
    const sourceOf = async (report) => (await main.review({ ...FINE, ...report })).lines[0].earlier?.source
    expect(await sourceOf({ series: ' A.B', number: '42' })).toBe('accepted')
    expect(await sourceOf(finesOnRecord.paid)).toBe('office')
    expect(await sourceOf(finesOnRecord.unpaid)).toBeUndefined()
  })

  test('a fine that was just paid warns as it is looked up, whichever Ș is typed', async () => {
    await sandbox.settings({ bookingDelaySeconds: 3600 })
    const main = await startPaying(sandbox)
    await main.pay(await main.review({ ...FINE, series: '\u015Eb' }), await savedCard(main))
    for (const series of ['Șb', '\u015Fb', 'SB']) {
      expect((await main.value('payments.findFine', { ...FINE, series })).earlier.source).toBe('accepted')
    }
  })

  test("the review gives the office's sum for a fine, where another was typed", async () => {
    const main = await startPaying(sandbox)
    const lineFor = async (amountBani) => (await main.review({ ...FINE, ...finesOnRecord.unpaid, amountBani })).lines[0]
    expect(await lineFor(2_90)).toMatchObject({ onRecordBani: 290_00 })
    expect(await lineFor(290_00)).not.toHaveProperty('onRecordBani')
  })

  test.each([
    ['whole', { amountBani: 290_00 }],
    ['at half', { amountBani: 145_00 }],
    ['at less than its record', { ...finesOnRecord.unpaid, amountBani: 100_00 }],
  ])('a fine paid %s from its report and the same fine among the bills warn of each other', async (_how, report) => {
    await sandbox.settings({ bookingDelaySeconds: 3600 })
    const fine = { ...FINE, ...report }
    const main = await startPaying(sandbox)
    await main.pay(await main.review(fine), await savedCard(main))
    expect(await warnings(main)).toEqual(['similar', null, null, null])
    expect((await main.review({ ...fine, number: '43' })).lines[0].earlier).toBeNull()

    const other = await startPaying(sandbox)
    await other.pay(await other.review(), await savedCard(other))
    expect((await other.review(fine)).lines[0].earlier.source).toBe('similar')
  })

  test('a paid fine is found with or without leading zeros, at any terminal', async () => {
    const first = await startPaying(sandbox)
    await first.pay(await first.review(FINE), await savedCard(first))
    const other = await startPaying(sandbox)
    for (const report of [{ number: '42' }, { number: '042' }, { ...finesOnRecord.paid, number: '07654321' }]) {
      expect((await other.value('payments.findFine', { ...FINE, ...report })).status).toBe('paid')
      expect((await other.review({ ...FINE, ...report })).lines[0].earlier.source).toBe('office')
    }
  })

  test.each([
    [3600, ['accepted', 'similar', 'similar', undefined]],
    [0, ['history', 'history', 'history', undefined]],
  ])('stamp duty booked after %i s warns for its own court file only', async (bookingDelaySeconds, sources) => {
    await sandbox.settings({ bookingDelaySeconds })
    const main = await startPaying(sandbox)
    await main.pay(await main.review({ ...FEE, details: 'Dosar 12/300/2026' }), await savedCard(main))
    const found = []
    for (const details of ['dosar 12 / 300 / 2026', 'nr. 12/300/2026', '', 'Dosar 13/300/2026']) {
      found.push((await main.review({ ...FEE, details })).lines[0].earlier?.source)
    }
    expect(found).toEqual(sources)
  })

  test('a fee in doubt warns although the same fee was paid and booked last week', async () => {
    await sandbox.settings({ tokenLifetimeSeconds: 30 * 86_400 })
    const main = await startPaying(sandbox)
    await main.pay(await main.review(FEE), await savedCard(main))
    await sandbox.skipTime(7 * 86_400)
    await main.pay(await main.review(FEE), BY_PHONE)
    const next = await startPaying(sandbox, { profileFolder: main.profileFolder })
    expect((await next.review(FEE)).lines[0].earlier?.source).toBe('unknown')
  })

  test("a fee in the first release's journal, which has no details, still warns", async () => {
    const main = await startPaying(sandbox)
    const identity = JSON.stringify(['fee', accounts.debtor.identifier, '1', FEE.amountBani])
    const marks = [createHmac('sha256', 'key').update(identity).digest('base64')]
    const entries = [{ id: 'old', atMs: Date.now(), source: 'accepted', marks }]
    writeFileSync(journalPath(main), JSON.stringify({ version: 1, key: 'key', entries }))
    const next = await startPaying(sandbox, { profileFolder: main.profileFolder })
    expect((await next.review({ ...FEE, details: 'Dosar 12' })).lines[0].earlier.source).toBe('similar')
    expect((await next.review(FEE)).lines[0].earlier.source).toBe('accepted')
  })

  test.each(['', 'Dosar 12'])('a fee for %j that is booked after two tries is credited to neither', async (details) => {
    const main = await startPaying(sandbox)
    for (const kind of ['unknown', 'one-booked']) {
      const review = await main.review({ ...FEE, details })
      const { link } = (await main.pay(review, BY_PHONE, true)).value.payment.stage
      if (kind === 'one-booked') await payOnPhone(link)
      await main.value('payments.stop', { cause: 'cancelled' })
      expect((await main.outcomeOf(review)).kind).toBe(kind)
      await main.unlock()
    }
  })

  test.each(['', 'Dosar 12'])('the booking of a fee for %j does not confirm one for another file', async (details) => {
    await sandbox.settings({ bookingDelaySeconds: 3600 })
    const main = await startPaying(sandbox)
    await main.pay(await main.review({ ...FEE, details }), await savedCard(main))
    const other = await main.review({ ...FEE, details: 'Dosar 13' })
    await main.pay(other, BY_PHONE, true)
    await sandbox.advance()
    await main.value('payments.stop', { cause: 'phone-finished' })
    expect((await main.outcomeOf(other)).kind).toBe('unknown')
  })

  test('a fixed fee costs what the backend says', async () => {
    const main = await startPaying(sandbox)
    expect((await main.review({ ...FEE, kindId: '4' })).totalBani).toBe(35_50)
  })
})
