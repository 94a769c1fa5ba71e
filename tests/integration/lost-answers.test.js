import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { useSandbox } from '../support/main.js'
import { sharedOffice } from '../support/office.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { startWriting, uploadPaper, vehicleFiling, WRITES } from '../support/writes.js'

const sandbox = useSandbox()
const STORE = '/api/dgitl/storeForm'
const LIST = '/api/dgitl/solicitari-list'
const OTHER_VEHICLE = { vin: 'WVWZZZ1JZ3W386752' }
const { debtor } = accounts

async function signedIn(options) {
  const main = await startWriting(sandbox, options)
  await main.signIn(debtor)
  const file = async (vehicle, more) => main.call('forms.file', { ...(await vehicleFiling(main, vehicle)), ...more })
  return { ...main, file }
}

/** Runs `meanwhile` as the next call to `path` sets out. */
function whenSending({ client }, path, meanwhile) {
  const send = client.send.bind(client)
  client.send = async (call, ...rest) => {
    if (call.path === path) {
      client.send = send
      await meanwhile()
    }
    return send(call, ...rest)
  }
}

/** The answer is lost, and so is the read that would have told what became of it. */
async function unanswered(main, { path, readsBack }, kind, call) {
  whenSending(main, path, async () => {
    await sandbox.fault({ path, kind })
    await sandbox.fault({ path: readsBack, kind: 'html' })
  })
  expect((await call()).failure).toMatchObject({ kind: 'unconfirmed', earlier: { listed: null } })
  await sandbox.clearFaults()
}
const fileUnanswered = (main, kind = 'dropAfter') => unanswered(main, WRITES['forms.file'], kind, () => main.file())

const newest = async (main) => (await main.value('requests.list'))[0]

describe('a filing', () => {
  test('is answered with the registration number as well as the id', async () => {
    const main = await signedIn()
    const { value } = await main.file()
    const { id, number } = await newest(main)
    expect(value).toEqual({ number: id, registration: number })
    expect(number).not.toBe(id)
  })

  test('that was confirmed holds back an identical one, in any later visit, and no other', async () => {
    const main = await signedIn()
    const withPaper = async () => ({ files: { p0: [await uploadPaper(main)] } })
    const { value } = await main.file({}, await withPaper())
    await main.call('visit.end')
    await main.signIn(debtor)
    const { earlier } = (await main.file({ make: 'DACIA' }, await withPaper())).failure
    expect(earlier).toMatchObject({ state: 'accepted', isSame: true, listed: [{ number: value.registration }] })
    expect((await main.file(OTHER_VEHICLE)).ok).toBe(true)
    expect((await main.file()).ok).toBe(true)
  })

  test('that is not in the list is "not yet" for ten minutes, and is then sent without a question', async () => {
    const [elsewhere, main] = [await signedIn(), await signedIn()]
    await elsewhere.file()
    await sandbox.fault({ path: STORE, kind: 'dropBefore', times: 1 })
    expect((await main.file()).failure).toMatchObject({ kind: 'unconfirmed', earlier: { listed: [] } })
    await sandbox.settings({ clockOffsetSeconds: 9 * 60 })
    expect((await main.file()).failure.kind).toBe('held-back')
    await sandbox.settings({ clockOffsetSeconds: 11 * 60 })
    expect((await main.file()).ok).toBe(true)
  })

  test('whose answer is lost shows every request that is new, and takes none for itself', async () => {
    const [elsewhere, main] = [await signedIn(), await signedIn()]
    const application = await WRITES['certificate.request'].prepare(elsewhere)
    await sandbox.fault({ path: STORE, kind: 'dropBefore', times: 1 })
    whenSending(main, STORE, () => elsewhere.value('certificate.request', application))
    const { failure } = await main.file()
    const { id, number, subject, created } = await newest(main)
    expect(failure).toMatchObject({
      kind: 'unconfirmed',
      earlier: { listed: [{ id, number, text: subject, date: created }] },
    })
  })

  test('asks first while the journal cannot be stored, and is remembered all the same', async () => {
    const main = await signedIn()
    mkdirSync(join(main.profileFolder, 'payments.json'))
    const filing = await vehicleFiling(main)
    expect((await main.call('forms.file', filing)).failure.earlier.state).toBe('unchecked')
    await sandbox.fault({ path: STORE, kind: 'dropAfter' })
    await main.insist('forms.file', filing)
    expect((await main.file()).failure.earlier.state).toBe('unanswered')
    expect(await sandbox.forms()).toHaveLength(1)
  })
})

describe('a filing that may have arrived', () => {
  test.each([
    [
      'signing out',
      async (main) => {
        await main.call('visit.end')
        await main.signIn(debtor)
        return main
      },
    ],
    ['a restart', ({ profileFolder }, config) => signedIn({ profileFolder, config })],
    ['a walk to the next terminal', (_main, config) => signedIn({ config })],
  ])('holds back every filing of its form after %s, until the person recognises it', async (_what, happen) => {
    const config = { office: sharedOffice() }
    const first = await signedIn({ config })
    await fileUnanswered(first)
    const main = await happen(first, config)
    const { id } = await newest(main)
    const others = [
      { declarations: { truthful: true, electronicActs: true, privacy: true } },
      { files: { p0: [await uploadPaper(main)] } },
    ]
    for (const more of others)
      expect((await main.file({}, more)).failure.earlier).toMatchObject({ isSame: false, listed: [{ id }] })
    expect((await main.file(OTHER_VEHICLE)).failure.kind).toBe('held-back')
    const { earlier } = (await main.file()).failure
    expect(earlier.isSame).toBe(true)
    expect(await sandbox.forms()).toHaveLength(1)

    await main.value('sending.recognise', { ...earlier, listedId: id })
    expect((await main.file()).failure.earlier).toMatchObject({ state: 'accepted', listed: [{ id }] })
    expect((await main.file(OTHER_VEHICLE)).ok).toBe(true)
  })

  test('is not settled by another that was sent all the same, whose request is not offered for it', async () => {
    const main = await signedIn()
    await fileUnanswered(main, 'dropBefore')
    expect((await main.insist('forms.file', await vehicleFiling(main, OTHER_VEHICLE))).ok).toBe(true)
    expect((await main.file()).failure.earlier).toMatchObject({ state: 'unanswered', listed: [] })
  })

  test('asks again if it arrives while the person is saying yes', async () => {
    const [late, main] = [await signedIn(), await signedIn()]
    await fileUnanswered(main, 'dropBefore')
    await main.value('sending.repeat', (await main.file()).failure.earlier)
    await late.file()
    expect((await main.file()).failure.earlier.listed).toHaveLength(1)
  })

  test('is held back for as long as the list cannot be read, for its own account only', async () => {
    const main = await signedIn()
    await fileUnanswered(main)
    await sandbox.settings({ clockOffsetSeconds: 20 * 60 })
    await sandbox.fault({ path: LIST, kind: 'html' })
    expect((await main.file()).failure).toMatchObject({ kind: 'held-back', earlier: { listed: null } })
    await main.call('visit.end')
    await main.signIn(accounts.company)
    expect((await main.file()).ok).toBe(true)
  })

  test('includes one that was confirmed only after the person had left', async () => {
    const main = await signedIn()
    await sandbox.fault({ path: STORE, kind: 'held' })
    const filing = main.file()
    await expect.poll(() => sandbox.calls(STORE), { interval: 5 }).toHaveLength(1)
    await main.call('visit.end')
    await sandbox.clearFaults()
    expect((await filing).failure).toEqual({ kind: 'cancelled' })
    await main.signIn(debtor)
    expect((await main.file({ make: 'Logan' })).failure.earlier).toMatchObject({ state: 'accepted', listed: [{}] })
  })
})

test('two terminals that file at the same moment do not both send', async () => {
  const config = { office: sharedOffice() }
  const both = [await signedIn({ config }), await signedIn({ config })]
  const filings = await Promise.all(both.map((main) => vehicleFiling(main)))
  const results = await Promise.all(both.map((main, at) => main.call('forms.file', filings[at])))
  expect(results.map(({ failure }) => failure?.kind)).toContain('held-back')
  expect((await sandbox.forms()).length).toBeLessThanOrEqual(1)
})

test.each([
  [{ kind: 'html', status: 200 }, false],
  [{ kind: 'html', status: 403 }, false],
  [{ kind: 'badShape' }, false],
  [{ kind: 'error', status: 503 }, false],
  [{ kind: 'error', status: 400 }, true],
  [{ kind: 'html', status: 401 }, true],
])('a renewal of the token that meets %j ends the visit: %s', async (fault, hasEnded) => {
  const main = await signedIn()
  const visit = main.visits.current
  await sandbox.fault({ path: LIST, kind: 'error', status: 401, times: 1 })
  await sandbox.fault({ path: '/api/refresh-login', ...fault })
  expect([(await main.call('requests.list')).ok, visit.hasEnded]).toEqual([false, hasEnded])
})

describe('after a new email whose answer was lost', () => {
  const NEW_EMAIL = 'nou@example.com'

  async function changedEmail() {
    const main = await startWriting(sandbox)
    const { citizen } = await main.value('session.signIn', {
      by: 'email',
      identifier: debtor.email,
      password: debtor.password,
      remember: false,
    })
    const change = { ...citizen, email: NEW_EMAIL, currentPassword: debtor.password }
    await unanswered(main, WRITES['account.updateProfile'], 'dropAfter', () =>
      main.call('account.updateProfile', change),
    )
    return { ...main, shown: citizen }
  }

  test('the next edit does not send the old one back', async () => {
    const { value, shown } = await changedEmail()
    const saved = await value('account.updateProfile', { ...shown, firstName: 'Ion', currentPassword: '' })
    expect(saved).toMatchObject({ firstName: 'Ion', email: NEW_EMAIL })
  })

  test('the right password is still taken, and the page can learn the truth', async () => {
    const { value } = await changedEmail()
    await value('account.changePassword', WRITES['account.changePassword'].prepare())
    expect(await value('session.current')).toMatchObject({ email: NEW_EMAIL })
  })
})
