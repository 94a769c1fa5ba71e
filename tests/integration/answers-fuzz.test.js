// The backend is not ours. Whatever it answers, a call must come back with a value or an expected failure.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { addressHandlers } from '../../src/main/bridge/handlers/addresses.ts'
import { announcementHandlers } from '../../src/main/bridge/handlers/announcements.ts'
import { certificateHandlers } from '../../src/main/bridge/handlers/certificate.ts'
import { formHandlers } from '../../src/main/bridge/handlers/forms.ts'
import { helpHandlers } from '../../src/main/bridge/handlers/help.ts'
import { paymentHandlers } from '../../src/main/bridge/handlers/payments.ts'
import { requestHandlers } from '../../src/main/bridge/handlers/requests.ts'
import { startMain, useSandbox } from '../support/main.js'
import { accounts, finesOnRecord } from 'dgitl-kiosk/testing/sandbox'

const sandbox = useSandbox()
const { debtor, company, unconfirmedPhone } = accounts

/** A call that outlasts `timeout` has hung. */
const RUNS = { seed: 1204, numRuns: 50, timeout: 10_000 }
const DROP = Symbol('drop')
const AWKWARD = ['', ' ', '-1', '1e999', '0000-00-00 00:00:00', '__proto__', '\ud800', 0, -1, 0.001, 1e21, 1e308, 401]

const isBranch = (value) => typeof value === 'object' && value !== null
const pathsIn = (value) =>
  Object.entries(isBranch(value) ? value : {}).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ])

function changed(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement
  if (!isBranch(value)) return value
  const entries = Object.entries(value)
    .map(([name, inner]) => [name, name === key ? changed(inner, rest, replacement) : inner])
    .filter(([, inner]) => inner !== DROP)
  return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries)
}

/** Bodies to send instead of `real`: mostly `real` itself with a few fields spoiled, since those get furthest. */
function forgeriesOf(real) {
  const asBytes = (json) => Buffer.from(JSON.stringify(json))
  const anything = fc.oneof(
    fc.jsonValue().map(asBytes),
    fc.jsonValue().map((data) => asBytes({ status_code: 200, data })),
    fc.uint8Array(),
    fc.nat(real.length).map((length) => real.subarray(0, length)),
  )
  const isJson = real.toString('latin1', 0, 1) === '{'
  if (!isJson) return anything

  const json = JSON.parse(real)
  const replacement = fc.oneof(
    fc.constantFrom(DROP, null),
    fc.constantFrom(true, [], {}, [null], 'text', 7),
    fc.constantFrom(...AWKWARD),
    fc.jsonValue({ maxDepth: 2 }),
  )
  const spoiled = fc
    .array(fc.tuple(fc.constantFrom(...pathsIn(json)), replacement), { minLength: 1, maxLength: 3 })
    .map((changes) => asBytes(changes.reduce((body, change) => changed(body, ...change), json)))
  return fc.oneof({ arbitrary: spoiled, weight: 4 }, { arbitrary: anything, weight: 1 })
}

/** Passes calls on to the sandbox and keeps the last answer; or, while `forged` is set, answers that call with it. */
async function startRelay() {
  const relay = {}
  const server = createServer(async (request, response) => {
    const { url, method, headers } = request
    const sent = await buffer(request)
    if (relay.forged && url === relay.last.url) return response.end(relay.forged)
    const answer = await fetch(sandbox.url + url, {
      method,
      headers: { authorization: headers.authorization, 'content-type': 'application/json' },
      body: method === 'POST' ? sent : undefined,
    })
    const body = Buffer.from(await answer.arrayBuffer())
    if (!relay.forged) relay.last = { url, body }
    response.writeHead(answer.status).end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return Object.assign(relay, { url: `http://127.0.0.1:${server.address().port}` })
}

async function start() {
  const relay = await startRelay()
  const issuers = ['login', 'login-cnp'].map((call) => `${sandbox.url}/api/auth/${call}`)
  const main = await startMain(sandbox, {
    config: {
      backend: { url: relay.url, issuers: [...issuers, `${sandbox.url}/api/refresh-login`] },
      payments: { fines: { enabled: true }, fees: { enabled: true } },
    },
    handlers: (services) => ({
      ...addressHandlers(services),
      ...announcementHandlers(),
      ...certificateHandlers(services),
      ...formHandlers(services),
      ...helpHandlers(services),
      ...paymentHandlers(services, {}),
      ...requestHandlers(services),
    }),
  })

  /** `prepare` puts the visit in the state that the call needs. */
  async function fuzz(name, input, prepare) {
    await prepare()
    await main.value(name, input)
    const outcomes = new Set()
    const survives = fc.asyncProperty(forgeriesOf(relay.last.body), async (forged) => {
      await prepare()
      relay.forged = forged
      const result = await main.call(name, input)
      const bugs = main.events.splice(0).filter(({ event }) => event === 'terminal.bug')
      expect(bugs, Buffer.from(forged).toString()).toEqual([])
      // The bridge copies a result in the same way.
      outcomes.add(structuredClone(result).ok)
    })
    await fc.assert(survives, RUNS)
    expect(outcomes, 'some forgeries are read and some refused').toEqual(new Set([true, false]))
  }
  return { main, fuzz }
}

const first = async (main, name) => (await main.value(name))[0]

async function requestWithDocument(main) {
  const { ids } = await sandbox.addRequests(debtor, 4)
  return main.value('requests.open', { id: String(ids.at(-1)) })
}

const READS = [
  ['addresses.list'],
  ['announcements.list'],
  ['certificate.assets'],
  ['help.faqs'],
  ['forms.open', () => ({ formId: 2 })],
  ['requests.list'],
  ['requests.recent'],
  ['requests.open', async (main) => ({ id: (await requestWithDocument(main)).id })],
  ['requests.document', async (main) => (await requestWithDocument(main)).messages.at(-1).documents[0]],
  ['payments.due'],
  ['payments.history'],
  ['payments.cards'],
  ['payments.fineKinds'],
  ['payments.findFine', () => finesOnRecord.unpaid],
  ['payments.feeKinds'],
  ['payments.feesPaid', async (main) => ({ kindId: (await first(main, 'payments.feeKinds')).id })],
  ['payments.export', async (main) => ({ key: (await first(main, 'payments.history')).key, name: 'Plată' })],
  [
    'payments.review',
    async (main) => ({ kind: 'bills', billIds: (await main.value('payments.due')).bills.map(({ id }) => id) }),
  ],
]

test.for(READS)('%s survives any answer', async ([name, inputFor = () => ({})]) => {
  const { main, fuzz } = await start()
  // A forged 401 may have ended the visit.
  const signedIn = () => main.visits.current.session.citizen ?? main.signIn(debtor)
  await signedIn()
  await fuzz(name, await inputFor(main), signedIn)
})

test.for([
  ['a person', 'taxId', debtor.identifier],
  ['a company, by email', 'email', company.email],
  ['someone yet to confirm a phone', 'taxId', unconfirmedPhone.identifier],
])('the sign-in of %s survives any answer', async ([, by, identifier]) => {
  const { main, fuzz } = await start()
  const credentials = { by, identifier, password: debtor.password, remember: false }
  await fuzz('session.signIn', credentials, () => main.visits.end('logout'))
})
