// Every action that writes goes through every fault of the sandbox. What the person is told is held against what the
// sandbox stored, at the first attempt and at a second, which may have other answers and papers or follow a power cut.
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { faultSchema } from '../../src/sandbox/http/faults.ts'
import { contract } from '../../src/shared/contract/index.ts'
import { profileAfterPowerCut, useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { startWriting, WRITES } from '../support/writes.js'

const sandbox = useSandbox()
const SEED = Number(process.env.DGITL_SEED ?? 253_009)
const SHORT_TIMEOUT_MS = 80

/** The other actions. A new one must be named here or in `WRITES`. */
const OTHER_ACTIONS = {
  'only check something': [
    'session.signIn',
    'recovery.signIn',
    'registration.checkPin',
    'registration.checkTaxId',
    'staff.checkBackend',
  ],
  'upload as attachments.upload does': ['attachments.turn', 'sources.attachPages', 'sources.attachFromStick'],
  'change nothing at the backend': [
    'attachments.join',
    'demo.advance',
    'documents.confirmation',
    'documents.print',
    'documents.save',
    'guide.sheet',
    'payments.unlock',
    'requests.document',
    'sending.recognise',
    'sending.repeat',
    'sources.scan',
    'staff.exit',
    'staff.printTestPage',
    'staff.postNotice',
    'staff.removeNotice',
    'staff.restart',
    'staff.setClosed',
    'staff.unlock',
  ],
}

const either = fc.boolean()
const fault = (kind, more = {}) => fc.record({ kind: fc.constant(kind), ...more })
const errorStatus = fc.constantFrom(500, 502, 503, 504, 408)
const afterwards = { after: fc.constant(true) }

// A backend that says plainly "done" or "refused" is believed, so no fault here makes it lie in those words.
const FAULTS = [
  ...['held', 'hang', 'hangAfter', 'dropBefore', 'dropAfter', 'phpWarning', 'byteOrderMarks', 'badRow'].map((kind) =>
    fault(kind),
  ),
  fault('slow', { ms: fc.constant(2 * SHORT_TIMEOUT_MS) }),
  fault('error', { status: fc.constantFrom(400, 403, 409) }),
  fault('error', { status: errorStatus }),
  fault('error', { status: fc.constant(500), ...afterwards }),
  fault('html', { status: errorStatus, after: either }),
  fault('html', { status: fc.constant(200), after: either }),
  fault('reply', { status: fc.constant(408), ...afterwards }),
  fault('reply', {
    body: fc.constantFrom('', '{"status_code":200,"da', { status_code: 200, success: false }),
    after: either,
  }),
  fault('badShape', afterwards),
  fault('huge', { bytes: fc.constant(21 * 1024 * 1024), after: either }),
  fault('redirect', { status: fc.constantFrom(301, 302, 307, 308) }),
  fault('laravel', { status: fc.constantFrom(404, 405, 413, 419, 422, 429) }),
]
const plans = fc.tuple(
  ...FAULTS.map((one) =>
    fc.record({ fault: one, cannotRead: fc.constantFrom(false, false, true), changesAnswers: either }),
  ),
)

test('no action and no kind of fault is left out', async () => {
  const actions = Object.keys(contract).filter((name) => contract[name].kind === 'action')
  expect([...Object.keys(WRITES), ...Object.values(OTHER_ACTIONS).flat()].toSorted()).toEqual(actions.toSorted())
  const kinds = faultSchema.options.flatMap(({ shape }) => [...shape.kind.values])
  expect(new Set((await fc.sample(plans, { numRuns: 1 }))[0].map((plan) => plan.fault.kind))).toEqual(new Set(kinds))
})

function toldOf(write, { ok, value, failure }) {
  if (ok) return write.toldOf?.(value) ?? 'done'
  return failure.kind === 'unconfirmed' ? 'not known' : 'not done'
}

/** Makes the call under the fault, which it leaves in place. */
async function callWith(main, { path, readsBack }, { fault, cannotRead }, call) {
  await sandbox.fault({ path, ...fault })
  const { client } = main
  const endpoint = await client.endpoint
  const send = client.send.bind(client)
  // The line goes bad as the write sets out, and only the write's own time-out is made short.
  client.send = async (sent, ...rest) => {
    if (!sent.path.startsWith(path)) return send(sent, ...rest)
    if (cannotRead && readsBack) await sandbox.fault({ path: readsBack, kind: 'html' })
    const { timeoutSeconds } = endpoint
    if (/^(hang|held|slow)/.test(fault.kind)) endpoint.timeoutSeconds = SHORT_TIMEOUT_MS / 1000 / (sent.file ? 4 : 1)
    return send(sent, ...rest).finally(() => (endpoint.timeoutSeconds = timeoutSeconds))
  }
  const result = await call()
  client.send = send
  return result
}

/** Lets the sandbox do all that it is going to. */
async function mendLine({ fault }) {
  await sandbox.clearFaults()
  if (/^(held|slow)/.test(fault.kind)) await sleep(2 * SHORT_TIMEOUT_MS)
}

async function startFor(name, options) {
  const main = await startWriting(sandbox, options)
  if (contract[name].access === 'citizen') await main.signIn(accounts.debtor)
  return main
}

test.each(Object.keys(WRITES))('%s', { timeout: 120_000 }, async (name) => {
  const write = WRITES[name]
  const [ownPlans] = await fc.sample(plans, {
    seed: SEED + Object.keys(WRITES).indexOf(name),
    numRuns: 1,
    unbiased: true,
  })
  const everTold = new Set()

  for (const plan of ownPlans) {
    await sandbox.reset()
    const main = await startFor(name)
    const input = await write.prepare(main, sandbox)
    const before = await write.count(main, sandbox)
    const storedAfter = async ({ value }) => (await write.count(main, sandbox, value)) - before
    const story = `seed ${SEED}, ${JSON.stringify(plan)}`

    const first = await callWith(main, write, plan, () => main.call(name, input))
    const told = toldOf(write, first)
    const inputThen = write.change && plan.changesAnswers ? await write.change(main, input) : input
    if (write.change && plan.fault.kind === 'held') {
      // The line was cut, and the backend is still working.
      expect((await main.call(name, inputThen)).failure?.kind, story).toBe('held-back')
    }
    await mendLine(plan)
    const stored = await storedAfter(first)
    everTold.add(told)
    expect({ done: [1], 'not done': [0], 'not known': [0, 1] }[told], `told ${told}; ${story}`).toContain(stored)
    // Another payment takes a new review, which the payments' own seeded test goes through.
    if (told === 'done' || name === 'payments.pay') continue

    // The person tries again on a good line. If asked, they send it only when the backend lists nothing new.
    let second = await main.call(name, inputThen)
    if (second.failure?.kind === 'held-back') {
      const { listed } = second.failure.earlier
      expect([told, await storedAfter(second)], story).toEqual(['not known', stored])
      if (write.readsBack) expect(listed?.length ?? 0, story).toBe(stored)
      if (stored > 0) continue
      second = await main.insist(name, inputThen)
    }
    expect([toldOf(write, second), await storedAfter(second)], story).toEqual([
      'done',
      write.mayRepeat ? stored + 1 : 1,
    ])
  }
  expect([...everTold]).toEqual(expect.arrayContaining(['done', 'not done']))
})

const STEPS = ['before it is sent', 'once the backend has it', 'once the answer is there']
const STORED_TWICE = Object.keys(WRITES).filter((name) => WRITES[name].change)

test.each(STORED_TWICE.flatMap((name) => STEPS.map((step) => [name, step])))(
  '%s is not stored twice after a power cut %s',
  async (name, step) => {
    const write = WRITES[name]
    const main = await startFor(name)
    const input = await write.prepare(main, sandbox)
    const before = await write.count(main, sandbox)
    const cut = Promise.withResolvers()
    const send = main.client.send.bind(main.client)
    main.client.send = async (sent, ...rest) => {
      if (!sent.path.startsWith(write.path) || step === STEPS[2]) return send(sent, ...rest)
      if (step === STEPS[1]) await send(sent, ...rest)
      cut.resolve()
      return new Promise(() => undefined)
    }
    await Promise.race([cut.promise, main.call(name, input)])

    const next = await startFor(name, { profileFolder: profileAfterPowerCut(main) })
    const again = await write.prepare(next, sandbox)
    // An address that the backend has confirmed is in the list that the person adds to.
    const tries = name === 'addresses.save' && step === STEPS[2] ? [] : [await write.change(next, again), again]
    for (const attempt of tries) {
      const { failure } = await next.call(name, attempt)
      const isFound = name === 'addresses.save' && attempt === again && step === STEPS[1]
      expect(failure?.kind).toBe(isFound ? undefined : 'held-back')
    }
    expect((await write.count(next, sandbox)) - before).toBe(step === STEPS[0] ? 0 : 1)
  },
)
