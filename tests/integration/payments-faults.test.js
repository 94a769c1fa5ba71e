// Whatever fails, nobody is charged twice, and what the screen and the slip say agrees with the sandbox's ledger.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { faultSchema } from '../../src/sandbox/http/faults.ts'
import { DELAYS_MS } from '../../src/main/payments/delays.ts'
import { payments as words } from '../../src/renderer/i18n/ro/payments.ts'
import { profileAfterPowerCut, useSandbox } from '../support/main.js'
import { BY_CARD, BY_PHONE, bySavedCard, startPaying } from '../support/paying.js'
import { payOnPhone } from '../support/phone.js'
import { slipText } from '../support/slips.js'
import { accounts, testCards } from 'dgitl-kiosk/testing/sandbox'

const SEED = 20_260_331
const ROUNDS = 170
const MIN_PAYMENTS = 200
const SLIPS_READ = 3
const config = { backend: { timeoutSeconds: 1 } }
const sandbox = useSandbox()

const PATHS = {
  bills: ['/api/get-taxes', '/api/mobile-payment-request', '/api/process-payments-recurente'],
  fine: ['/api/amenzi/query', '/api/amenzi/request-payment', '/api/amenzi/process-payments-recurente'],
  fee: ['/api/taxe-nedebitate/query', '/api/taxe-nedebitate/request-payment', '/api/taxe-nedebitate/process-payments'],
}
const WAY_BACK = {
  return: '/payment-return/',
  success: '/success-bt-payment',
  status: '/payment-status',
  failure: '/fail-bt-payment',
}
const STEPS = ['reread', 'password', 'request', 'request', 'request', 'page', 'card', 'card', 'bank', 'return', 'check']
const lost = fc.constantFrom({ kind: 'dropBefore' }, { kind: 'dropAfter' }, { kind: 'dropAfter' }, { kind: 'html' })
const refused = fc.constantFrom({ kind: 'error', status: 500 }, { kind: 'error', status: 401 }, { kind: 'error' })
const silent = fc.constantFrom({ kind: 'hang' }, { kind: 'hangAfter' })
const garbled = fc.constant({ kind: 'badShape' })
/** A charge's `data` has no known shape, so no shape is bad: a garbled answer to it is one that says both yes and no. */
const YES_AND_NO = { kind: 'reply', body: { status_code: 200, errors: { message: ['Eroare'] }, data: [] } }

const attempt = fc.record({
  way: fc.constantFrom('card', 'card', 'phone', 'savedCard', 'savedCard'),
  card: fc.constantFrom('success', 'success', 'threeDSecure', 'threeDSecure', 'decline'),
  bankAnswer: fc.constantFrom('confirm', 'confirm', 'refuse'),
  step: fc.constantFrom(...STEPS, 'success', 'status', 'failure', 'none', 'none'),
  fault: fc.oneof(
    { arbitrary: lost, weight: 6 },
    { arbitrary: refused, weight: 3 },
    { arbitrary: garbled, weight: 2 },
    { arbitrary: silent, weight: 1 },
  ),
  mishap: fc.constantFrom('none', 'none', 'none', 'none', 'none', 'cancel', 'logout', 'pageCrash', 'powerCut'),
  mishapAt: fc.constantFrom('beforeCard', 'afterCard'),
})
const round = fc.record({
  kind: fc.constantFrom('bills', 'bills', 'fine', 'fee'),
  isBookedLate: fc.boolean(),
  returnStyle: fc.constantFrom('page', 'route', 'script', 'script'),
  attempts: fc.array(attempt, { minLength: 4, maxLength: 4 }),
})

/** Each round's sum is its own, which is how its charges are found in the ledger. */
async function whatToPayFor(kind, amountBani) {
  if (kind === 'fee') return { kind, kindId: '1', amountBani, details: '' }
  const report = { series: 'TST', number: String(amountBani), issuer: 'Poliția', date: '01.03.2026' }
  if (kind === 'fine') return { kind, kindId: '1', amountBani, ...report }
  const debt = { description: `Parcare ${amountBani}`, type: 2, currentBani: amountBani }
  const { billIds } = await sandbox.addDebts(accounts.debtor, [debt])
  return { kind, billIds: billIds.map((id) => `parking-${id}`) }
}

async function expectSlipToSay(main, told) {
  const text = slipText(main, await main.value('payments.proof', { wording: { ...words.proof, office: '' } }))
  expect([text.includes('Dovadă de plată'), text.includes('nu a înregistrat-o')]).toEqual([
    told === 'paid',
    told !== 'paid',
  ])
}

test('a seeded run of payments with faults at every step', { timeout: 240_000 }, async () => {
  let main = await startPaying(sandbox, { config })
  const cards = {
    paying: (await sandbox.addCard(accounts.debtor)).id,
    declining: (await sandbox.addCard(accounts.debtor, { declines: true })).id,
  }
  const tally = {}

  /** The next start finds the disk as it was at this moment, whatever the old process would have gone on to do. */
  async function cutPower() {
    const profileFolder = profileAfterPowerCut(main)
    main.visits.current.close()
    await sandbox.clearFaults()
    main = await startPaying(sandbox, { config, profileFolder })
  }

  /** Gives what the person was told. They tap twice, and heed every warning. */
  async function tryToPay(whatToPay, plan) {
    const reviewed = await main.value('payments.review', whatToPay)
    if (reviewed.kind !== 'review') return reviewed.kind
    const { review } = reviewed
    const [read, link, charge] = PATHS[whatToPay.kind]
    const isSaved = plan.way === 'savedCard'
    const path = { reread: read, check: read, password: '/api/auth/login', request: isSaved ? charge : link }[plan.step]
    const pagePath = { page: '/pay/', card: '/pay/', bank: '/3ds/', ...WAY_BACK }[plan.step]
    const failAt = async (...steps) => {
      if (!steps.includes(plan.step)) return
      // A page has no time-out but the payment's own, and a gateway knows nothing of our tokens.
      const fault = path || plan.fault.kind.startsWith('drop') ? plan.fault : { kind: 'html' }
      const isGarbledCharge = path === charge && fault.kind === 'badShape'
      await sandbox.fault({
        path: path ?? pagePath,
        ...(isGarbledCharge ? YES_AND_NO : fault),
        times: path === read ? 2 : 1,
      })
    }

    await failAt('reread', 'password', 'request', 'page')
    const savedCard = bySavedCard(plan.card === 'decline' ? cards.declining : cards.paying)
    const way = { card: BY_CARD, phone: BY_PHONE, savedCard }[plan.way]
    const [answer, secondTap] = await Promise.all([main.pay(review, way), main.pay(review, way)])
    expect(secondTap.failure).toEqual({ kind: 'busy' })
    if (!answer.ok) return 'not-started'
    if (answer.value.kind !== 'started') return answer.value.kind
    if (isSaved && plan.mishap === 'powerCut') return cutPower().then(() => 'cut-off')
    if (isSaved) return (await main.outcomeOf(review)).kind

    const page = plan.way === 'card' ? main.pages.at(-1) : undefined
    await page?.loaded
    await failAt('card', 'bank', 'check', ...Object.keys(WAY_BACK))
    if (plan.mishap === 'none' || plan.mishapAt === 'afterCard') {
      const number = testCards[plan.card]
      await (page ? page.submitCard(number) : payOnPhone(answer.value.payment.stage.link, number))
    }
    if (plan.mishap === 'powerCut') return cutPower().then(() => 'cut-off')
    if (plan.mishap === 'logout') {
      const count = (event) => main.events.filter((logged) => logged.event === event).length
      await main.call('visit.end')
      await expect.poll(() => count('payment.ended'), { interval: 5, timeout: 10_000 }).toBe(count('payment.started'))
      await sandbox.clearFaults()
      await main.signIn(accounts.debtor)
      return 'cut-off'
    }
    if (plan.mishap === 'pageCrash') page?.crash()
    if (plan.mishap === 'none') await page?.answerBank(plan.bankAnswer)
    // A page that has returned is given its moment to stay.
    if (!page?.isHidden || plan.mishap === 'cancel') await main.value('payments.stop', { cause: 'cancelled' })
    return (await main.outcomeOf(review)).kind
  }

  const rounds = await fc.sample(round, { seed: SEED, numRuns: ROUNDS, unbiased: true })
  for (const [index, { kind, isBookedLate, returnStyle, attempts }] of rounds.entries()) {
    const amountBani = 10_001 + index
    const whatToPay = await whatToPayFor(kind, amountBani)
    const countCharges = async () => (await sandbox.ledger()).filter(({ totalBani }) => totalBani === amountBani).length
    await sandbox.settings({ bookingDelaySeconds: isBookedLate ? 3600 : 0, returnStyle })

    let charges = 0
    for (const plan of attempts) {
      const told = await tryToPay(whatToPay, plan)
      await sandbox.clearFaults()
      if (main.visits.current.isLocked) await main.unlock()
      const added = (await countCharges()) - charges
      charges += added
      tally[told] = (tally[told] ?? 0) + 1

      const context = `round ${index}, ${kind}, told ${told}: ${JSON.stringify(plan)}`
      expect(charges, context).toBeLessThanOrEqual(1)
      if (told === 'paid' || told === 'accepted') {
        expect(added, context).toBe(1)
        if (told === 'paid') expect(isBookedLate, context).toBe(false)
        if (tally[told] <= SLIPS_READ) await expectSlipToSay(main, told)
      } else if (told !== 'unknown' && told !== 'cut-off') expect(added, context).toBe(0)
      else if (added === 1) tally['charged-unawares'] = (tally['charged-unawares'] ?? 0) + 1
      if (told === 'repeat-not-accepted' || told === 'nothing-due') break
    }
  }

  console.info('Payments by what the payer was told:', tally)
  const tried = ['paid', 'accepted', 'declined', 'cancelled', 'unknown', 'cut-off', 'not-started']
  for (const told of [...tried, 'repeat-not-accepted', 'charged-unawares']) expect(tally[told], told).toBeGreaterThan(3)
  expect(tried.reduce((sum, told) => sum + tally[told], 0)).toBeGreaterThanOrEqual(MIN_PAYMENTS)
})

// A page that is plainly told the wrong thing, in well-formed JSON, is believed. So no fault here does that.
const PAGE_FAULTS = [
  ...['held', 'hang', 'hangAfter', 'dropBefore', 'dropAfter', 'phpWarning', 'byteOrderMarks', 'badRow', 'redirect'].map(
    (kind) => ({ kind }),
  ),
  { kind: 'slow', ms: 30 },
  { kind: 'error', status: 500 },
  { kind: 'error', status: 403 },
  { kind: 'html', status: 502 },
  { kind: 'laravel', status: 419 },
]
const STATUS_FAULTS = [
  { kind: 'html', status: 200 },
  { kind: 'reply', body: '{"pa' },
]

test('the faults of the way back leave out only those that answer with well-formed JSON', () => {
  const used = [...PAGE_FAULTS, ...STATUS_FAULTS].map(({ kind }) => kind)
  const kinds = faultSchema.options.flatMap(({ shape }) => [...shape.kind.values])
  expect(kinds.filter((kind) => !used.includes(kind))).toEqual(['badShape', 'huge'])
})

test.each(Object.values(WAY_BACK))(
  'whatever fault %s meets, nothing false is said',
  { timeout: 120_000 },
  async (path) => {
    for (const fault of [...PAGE_FAULTS, ...(path === WAY_BACK.status ? STATUS_FAULTS : [])]) {
      for (const card of path === WAY_BACK.failure ? ['decline'] : ['success', 'decline']) {
        await sandbox.reset()
        await sandbox.settings({ bookingDelaySeconds: 3600, returnStyle: 'script' })
        const main = await startPaying(sandbox)
        if (/^(hang|held)/.test(fault.kind)) DELAYS_MS.wayBack = 50
        const { page, outcome } = await main.openGateway()
        await sandbox.fault({ path, ...fault })
        void page.submitCard(testCards[card])
        const { kind } = await outcome()
        DELAYS_MS.wayBack = 20_000
        const context = `${card}, ${JSON.stringify(fault)}`
        expect(['unknown', card === 'success' ? 'accepted' : 'declined'], context).toContain(kind)
        if (/^(hang|held|drop|error|html|laravel|reply)/.test(fault.kind)) expect(kind, context).toBe('unknown')
        expect((await main.review()).asksFirst, context).toBe(kind === 'declined' ? undefined : 'repeat')
        if (kind === 'accepted') continue
        expect((await main.call('payments.proof', { wording: { ...words.proof, office: '' } })).ok, context).toBe(false)
      }
    }
  },
)
