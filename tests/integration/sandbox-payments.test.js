import { expect, test } from 'vitest'
import { openSandbox, pdfText, refusal } from '../support/sandbox-wire.js'
import { accounts, finesOnRecord, testCards } from 'dgitl-kiosk/testing/sandbox'

const basketOf = (...bills) => ({
  bills: bills.map((bill) => ({ ...bill, bill_checked: true })),
  total: bills.reduce((sum, bill) => sum + bill.bill_debit, 0),
  records: 0,
  bill_ids: bills.map(({ bill_id }) => bill_id),
})
const pathOf = ({ url }) => new URL(url).pathname
const submit = (url, fields) => fetch(url, { method: 'POST', body: new URLSearchParams(fields) })
const pay = (link, number) => submit(link, { number, expiry: '1235', cvv: '123' })

async function asDebtor() {
  const sandbox = await openSandbox()
  const citizen = await sandbox.signIn(accounts.debtor)
  const taxes = async () => (await citizen.get('get-taxes-cetatean-v2')).data
  const cards = async () => (await citizen.get('get-cards')).data
  const [fine, building] = (await taxes()).items.dgitl
  const link = async (saveCard = false) =>
    (await citizen.post(`mobile-payment-request-v2?saveCard=${saveCard}`, basketOf(fine))).data.link
  return { ...sandbox, citizen, taxes, cards, fine, building, link }
}

test('a link charges once, books the bill and saves no card unasked', async () => {
  const { url, gatewayOrigin, control, citizen, taxes, cards, fine, link } = await asDebtor()
  const page = await link()
  expect(new URL(page).origin).toBe(gatewayOrigin)
  expect(await (await pay(page, '4242424242424242')).text()).toContain('Folosiți unul dintre cardurile de test')

  const returns = await Promise.all([pay(page, testCards.success), pay(page, testCards.success)])
  expect(returns.map(pathOf)).toEqual(Array(2).fill('/success-bt-payment'))
  expect([url, gatewayOrigin]).not.toContain(new URL(returns[0].url).origin)
  expect(pathOf(await fetch(`${page}/cancel`))).toBe('/success-bt-payment')
  expect(await control.ledger()).toMatchObject([{ billIds: [fine.bill_id], totalBani: 29000, booked: true }])
  expect(await cards()).toHaveLength(1)

  const { items, istoric } = await taxes()
  expect(items.dgitl).not.toContainEqual(fine)
  const exported = await citizen.raw(`payments/export-payment-details/${istoric[0].id}`)
  expect(await pdfText(exported)).toMatch(/Popescu Ștefan.*AMENZI de circulație: 290,00 lei/)
})

test('a declined, cancelled or unconfirmed payment charges nothing, then or later', async () => {
  const { control, link } = await asDebtor()
  const [declined, cancelled, unconfirmed] = [await link(), await link(), await link()]
  await pay(declined, testCards.decline)
  await fetch(`${cancelled}/cancel`)
  await submit((await pay(unconfirmed, testCards.threeDSecure)).url, { answer: 'refuse' })

  for (const page of [declined, cancelled, unconfirmed]) {
    expect(pathOf(await pay(page, testCards.success))).toBe('/fail-bt-payment')
  }
  // As at the bank, each of them came back by the success address.
  expect(await control.calls('/success-bt-payment')).toHaveLength(6)
  expect(await control.ledger()).toEqual([])
})

test('3-D Secure is on a second origin, and the return can be the payments route', async () => {
  const { url, gatewayOrigin, control, cards, link } = await asDebtor()
  await control.settings({ returnStyle: 'route' })
  const page = await link(true)
  const bank = (await pay(page, testCards.threeDSecure)).url
  expect([url, gatewayOrigin]).not.toContain(new URL(bank).origin)
  expect(await control.ledger()).toEqual([])

  await submit(bank, { answer: 'confirm' })
  const back = await fetch(`${url}/payment-return/${page.split('/').at(-1)}`, { redirect: 'manual' })
  const onward = await fetch(back.headers.get('Location'), { redirect: 'manual' })
  expect(onward.headers.get('Location')).toBe('/#/plati?key=success')
  expect((await cards()).at(-1)).toMatchObject({ mcard: '4000 **** **** 3220', card_exp: '12/35' })
})

test('a bill that is not yet booked can be charged twice', async () => {
  const { control, citizen, taxes, cards, fine } = await asDebtor()
  await control.settings({ bookingDelaySeconds: 600 })
  const path = `process-payments-recurente/${(await cards())[0].id}`
  await citizen.post(path, basketOf(fine))
  await citizen.post(path, basketOf(fine))
  expect(await control.ledger()).toMatchObject(Array(2).fill({ billIds: [fine.bill_id], booked: false }))
  expect((await taxes()).items.dgitl).toContainEqual(fine)

  await control.settings({ clockOffsetSeconds: 600 })
  expect(refusal(await citizen.post(path, basketOf(fine)))).toMatch('s-au schimbat')
  expect((await control.restoreDebts(accounts.debtor)).billIds).not.toContain(fine.bill_id)
  expect((await taxes()).total_bills).toBe(4)
})

test("a basket must be the payer's own bills, unchanged, in order of priority, on their own card", async () => {
  const { control, signIn, citizen, taxes, cards, fine, building } = await asDebtor()
  const other = await signIn(accounts.company)
  const ask = async (client, basket) => refusal(await client.post('mobile-payment-request-v2', basket))
  expect(await ask(citizen, basketOf(building))).toMatch('mai întâi: AMENZI')
  expect(await ask(citizen, basketOf({ ...fine, bill_debit: 1 }))).toMatch('s-au schimbat')
  expect(await ask(citizen, { ...basketOf(fine), total: 1 })).toMatch('Totalul')
  expect(await ask(other, basketOf(fine))).toMatch('s-au schimbat')

  const [{ id }] = await cards()
  expect((await other.get(`remove-card/${id}`)).status_code).toBe(404)
  expect((await other.post(`process-payments-recurente/${id}`, basketOf(fine))).status_code).toBe(404)
  expect((await other.get(`payments/export-payment-details/${(await taxes()).istoric[0].id}`)).status_code).toBe(404)

  const empty = await control.addCard(accounts.debtor, { declines: true })
  expect(refusal(await citizen.post(`process-payments-recurente/${empty.id}`, basketOf(fine)))).toMatch('refuzată')
  expect(await control.ledger()).toEqual([])
})

test("a basket must have one of the web client's shapes", async () => {
  const { control, citizen, cards, fine } = await asDebtor()
  const statusOf = async (path, body) => (await citizen.post(path, body)).status_code
  const [link, charge] = ['mobile-payment-request-v2', `process-payments-recurente/${(await cards())[0].id}`]
  const single = { bills: [fine], total: fine.bill_debit, records: 1 }
  expect(await statusOf(link, single)).toBe(200)
  expect(await statusOf(link, { ...single, records: undefined })).toBe(400)
  expect(await statusOf(link, { ...basketOf(fine), bills: [fine] })).toBe(400)
  expect(await statusOf(charge, single)).toBe(400)
  expect(await statusOf(charge, { ...basketOf(fine), bill_ids: undefined })).toBe(400)
  expect(await control.ledger()).toEqual([])
})

test('fines and fees end up in the history', async () => {
  const { citizen, taxes, cards } = await asDebtor()
  const lookUp = async ({ series, number }) =>
    (await citizen.post('amenzi/query', { serie: series, numar: number })).data
  expect(await lookUp({ series: 'X', number: '1' })).toEqual({ found: false, paid: false })
  expect((await lookUp(finesOnRecord.paid)).paid).toBe(true)
  const { amenda, paid } = await lookUp(finesOnRecord.unpaid)
  expect(paid).toBe(false)
  await pay((await citizen.post('amenzi/request-payment?saveCard=false', amenda)).data.link, testCards.success)
  expect((await lookUp(finesOnRecord.unpaid)).paid).toBe(true)

  const feePath = `taxe-nedebitate/process-payments-recurente/${(await cards())[0].id}`
  expect(refusal(await citizen.post(feePath, { tip_id: 3, suma: 1 }))).toMatch('nu corespunde')
  expect(refusal(await citizen.post(feePath, { tip_id: 1, suma: 1.234 }))).toMatch('nu este validă')
  await citizen.post(feePath, { tip_id: 1, suma: 19.99, detalii: 'Dosar 12' })
  expect((await citizen.post('taxe-nedebitate/query', { tip_id: 1 })).data).toMatchObject([{ total_value: 19.99 }])
  expect((await taxes()).istoric.slice(0, 2)).toMatchObject([{ total_value: 19.99 }, { total_value: 290 }])
})

test('faults reach the gateway: the card is charged and the answer is lost', async () => {
  const { control, link } = await asDebtor()
  const page = await link()
  await control.fault({ path: '/pay/', method: 'POST', kind: 'dropAfter', times: 1 })
  await expect(pay(page, testCards.success)).rejects.toThrow('fetch failed')
  expect(await control.ledger()).toHaveLength(1)

  await control.fault({ path: '/pay/', kind: 'slow', ms: 1 })
  expect(pathOf(await fetch(page))).toBe('/success-bt-payment')
})
