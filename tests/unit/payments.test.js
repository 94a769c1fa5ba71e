import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { basketRequest } from '../../src/main/backend/charges.ts'
import { isGatewayLink, mayFollow } from '../../src/main/payments/gateway-urls.ts'
import { placeOf } from '../../src/main/payments/return-urls.ts'
import { baniFromLei } from '../../src/shared/money.ts'
import { totalOf } from '../../src/shared/payments/bills.ts'
import { skippedBills, toggleBill } from '../../src/shared/payments/priority.ts'

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 165, numRuns: 300 })

const bill = fc.record({
  category: fc.constantFrom('tax', 'parking'),
  rank: fc.nat(3),
  dueBani: fc.integer({ min: 1, max: 1e10 }),
  earlier: fc.constantFrom(null, null, null, { source: 'accepted', atMs: 0 }),
})
const bills = fc
  .array(bill, { minLength: 1, maxLength: 12 })
  .map((list) => list.map((one, at) => ({ ...one, id: `b${at}` })))
const idsOf = (list) => list.map(({ id }) => id)

describe('sums', () => {
  test('the total on the wire is the exact sum of the bills, to the ban', async () => {
    await check(bills, (list) => {
      const exact = list.reduce((sum, { dueBani }) => sum + BigInt(dueBani), 0n)
      const sent = JSON.stringify(basketRequest(list.map((one) => ({ bill: one, record: {} }))).body.total)
      expect(sent).toMatch(/^\d+(\.\d\d?)?$/)
      expect([totalOf(list), baniFromLei(sent)]).toEqual([Number(exact), Number(exact)])
    })
  })
})

describe('the priority rule', () => {
  test('a basket is in order exactly when no unpaid bill of a higher rank is left out of a category', async () => {
    await check(bills, fc.array(fc.boolean(), { minLength: 12 }), (list, ticks) => {
      const chosen = list.filter((_, at) => ticks[at])
      const isInOrder = ['tax', 'parking'].every((category) => {
        const ranks = (some) => some.filter((one) => one.category === category).map(({ rank }) => rank)
        const leftOut = list.filter((one, at) => !ticks[at] && !one.earlier)
        return Math.max(...ranks(leftOut)) <= Math.min(...ranks(chosen))
      })
      expect(skippedBills(list, idsOf(chosen)).length === 0).toBe(isInOrder)
    })
  })

  test('every tap flips its own bill, moves others the same way only, and leaves the basket in order', async () => {
    await check(bills, fc.array(fc.nat()), (list, taps) => {
      let chosen = idsOf(list)
      for (const tap of taps) {
        const tapped = list[tap % list.length]
        const next = toggleBill(list, chosen, tapped)
        const [fewer, more] = chosen.includes(tapped.id) ? [next, chosen] : [chosen, next]
        expect(more).toEqual(expect.arrayContaining([...fewer, tapped.id]))
        expect(fewer).not.toContain(tapped.id)
        expect(skippedBills(list, next)).toEqual([])
        chosen = next
      }
    })
  })
})

describe('addresses', () => {
  const defaults = { backendUrl: 'https://api.example/v1', gatewayOrigins: ['https://pay.example'] }
  const configured = {
    ...defaults,
    successUrl: 'https://web.example/gata?ok=1',
    failureUrl: 'https://web.example/#/esec',
  }

  const onBackend = (backendUrl) => ({ ...defaults, backendUrl })
  const onlySuccess = { ...onBackend('https://api.taxe.example'), successUrl: 'https://web.example/success-bt-payment' }
  const onlyFailure = { ...onBackend('https://api.taxe.example'), failureUrl: 'https://web.example/fail-bt-payment' }

  test.each([
    ['https://api.example:8443/success-bt-payment', defaults, 'success'],
    ['https://portal.example/fail-bt-payment', defaults, 'failure'],
    ['https://app.taxe.example/#/plati?key=success', onBackend('https://back.taxe.example'), 'success'],
    ['https://taxe.example/success-bt-payment', onBackend('https://back.taxe.example'), 'success'],
    ['https://app.other.example/success-bt-payment', onBackend('https://back.taxe.example'), undefined],
    ['https://www.example.com/success-bt-payment', onBackend('https://example.com'), 'success'],
    ['https://other-example.com/success-bt-payment', onBackend('https://example.com'), undefined],
    ['https://other-example.com.ro/success-bt-payment', onBackend('https://example.com.ro'), undefined],
    ['https://126.0.0.1/success-bt-payment', onBackend('https://127.0.0.1'), undefined],
    ['https://web.example/fail-bt-payment', onlySuccess, 'failure'],
    ['https://web.example/success-bt-payment', onlyFailure, 'success'],
    ['https://api.example/v1/success-bt-payment/?orderId=1', defaults, 'success'],
    ['https://api.example/fail-bt-payment', defaults, 'failure'],
    ['https://api.example/#/plati?key=success', defaults, 'success'],
    ['https://api.example/portal/plati?a=1&key=fail', defaults, 'failure'],
    ['https://api.example/success-bt-payment#/plati?key=fail', defaults, 'failure'],
    ['https://api.example/plati?key=maybe', defaults, undefined],
    ['https://api.example/return?to=/success-bt-payment', defaults, undefined],
    ['https://pay.example/success-bt-payment', defaults, undefined],
    ['https://api.example.bank.example/#/plati?key=success', defaults, undefined],
    ['https://web.example/gata?order=4&ok=1', configured, 'success'],
    ['https://web.example/gata?ok=0', configured, undefined],
    ['https://web.example/#/esec?order=4', configured, 'failure'],
    ['https://web.example/', configured, undefined],
    ['https://web.example/#/plati?key=success', configured, 'success'],
  ])('%s', (address, addresses, place) => expect(placeOf(address, addresses)).toMatch(place ?? /office|elsewhere/))

  test('a payment starts on a configured origin only, and goes on to https only', () => {
    const link = 'https://pay.example/1'
    const others = ['https://pay.example@bank.example/', 'https://pay.example:444/', 'blob:https://pay.example/1']
    expect([link, ...others].filter((address) => isGatewayLink(address, defaults))).toEqual([link])
    const onward = ['https://bank.example/', 'http://bank.example/', 'http://localhost/', 'file:///', 'bank://open']
    expect(onward.filter((address) => mayFollow(link, address))).toEqual(['https://bank.example/'])
  })
})
