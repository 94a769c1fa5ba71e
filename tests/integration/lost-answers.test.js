import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { isSubjectOf } from '../../src/shared/forms/request-subjects.ts'
import { FORMS } from '../../src/sandbox/requests/forms/index.ts'
import { useSandbox } from '../support/main.js'
import { sharedOffice } from '../support/office.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { startWriting, vehicleFiling, WRITES } from '../support/writes.js'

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
  expect((await call()).failure).toEqual({ kind: 'unconfirmed' })
  await sandbox.clearFaults()
}
const fileInDoubt = (main, kind = 'dropAfter') => unanswered(main, WRITES['forms.file'], kind, () => main.file())

const newest = async (main) => (await main.value('requests.list'))[0]

describe('a filing', () => {
  test('is answered with the registration number as well as the id', async () => {
    const main = await signedIn()
    const { value } = await main.file()
    const { id, number } = await newest(main)
    expect(value).toEqual({ number: id, registration: number })
    expect(number).not.toBe(id)
  })

  test('that was confirmed does not hold back a second one', async () => {
    const main = await signedIn()
    await main.file()
    await main.file()
    expect(await sandbox.forms()).toHaveLength(2)
  })

  test('that never arrived is not mistaken for an older one of the same title', async () => {
    const [elsewhere, main] = [await signedIn(), await signedIn()]
    await elsewhere.file()
    await sandbox.fault({ path: STORE, kind: 'dropBefore', times: 1 })
    expect((await main.file()).failure).toEqual({ kind: 'not-recorded' })
  })

  test('nor for another request that is filed at the same moment', async () => {
    const [elsewhere, main] = [await signedIn(), await signedIn()]
    const application = await WRITES['certificate.request'].prepare(elsewhere)
    await sandbox.fault({ path: STORE, kind: 'dropBefore', times: 1 })
    whenSending(main, STORE, () => elsewhere.value('certificate.request', application))
    expect((await main.file()).failure).toEqual({ kind: 'unconfirmed' })
  })

  test('that was not there, and arrives after all, is not sent again', async () => {
    const [late, main] = [await signedIn(), await signedIn()]
    await sandbox.fault({ path: STORE, kind: 'dropBefore', times: 1 })
    expect((await main.file()).failure.kind).toBe('not-recorded')
    await late.file()
    expect((await main.file()).value).toMatchObject({ wasFound: true })
    expect(await sandbox.forms()).toHaveLength(1)
  })

  test('that timed out counts as not there only when the backend has had time to finish', async () => {
    const main = await signedIn()
    await sandbox.fault({ path: STORE, kind: 'html', status: 504, times: 1 })
    expect((await main.file()).failure).toEqual({ kind: 'unconfirmed', mayStillArrive: true })
    expect((await main.file()).failure).toMatchObject({ heldBack: true })
    await sandbox.settings({ clockOffsetSeconds: 180 })
    expect((await main.file()).ok).toBe(true)
    expect(await sandbox.forms()).toHaveLength(1)
  })

  test('can be found by its subject, whichever form it is', () => {
    expect(FORMS.filter(({ id, subject }) => !isSubjectOf(id, subject))).toEqual([])
    expect(FORMS.filter(({ subject }) => isSubjectOf(4, subject)).map(({ id }) => id)).toEqual([4])
  })
})

describe('a filing in doubt', () => {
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
  ])('is found after %s, and goes out again only as a resend', async (_what, happen) => {
    const config = { office: sharedOffice() }
    const first = await signedIn({ config })
    await fileInDoubt(first)
    const main = await happen(first, config)
    const { id, number } = await newest(main)
    expect((await main.file()).value).toEqual({ number: id, registration: number, wasFound: true })
    expect((await main.file()).failure).toEqual({ kind: 'already-filed', number })
    expect(await sandbox.forms()).toHaveLength(1)

    expect((await main.file({}, { resend: true })).ok).toBe(true)
    expect((await main.file()).ok).toBe(true)
  })

  test('holds back the same vehicle in other words', async () => {
    const main = await signedIn()
    await fileInDoubt(main)
    const { number } = await newest(main)
    for (const press of [1, 2])
      expect((await main.file({ make: 'Dacia Logan' })).failure, `press ${press}`).toEqual({
        kind: 'already-filed',
        number,
      })
  })

  test("does not hold back another vehicle, whose request is then not taken for the first one's", async () => {
    const main = await signedIn()
    await fileInDoubt(main, 'dropBefore')
    expect((await main.file(OTHER_VEHICLE)).value).not.toHaveProperty('wasFound')
    expect((await main.file()).failure).toMatchObject({ kind: 'unconfirmed', heldBack: true })
    expect(await sandbox.forms()).toHaveLength(1)
  })

  test('is not claimed as found while another vehicle is in doubt too', async () => {
    const main = await signedIn()
    await fileInDoubt(main, 'dropBefore')
    await sandbox.fault({ path: STORE, kind: 'dropAfter' })
    expect((await main.file(OTHER_VEHICLE)).failure).toEqual({ kind: 'unconfirmed' })
    expect((await main.file()).failure).toEqual({ kind: 'unconfirmed', heldBack: true })
  })

  test('is held back while the list cannot be read, for its own account only', async () => {
    const main = await signedIn()
    await fileInDoubt(main)
    await sandbox.fault({ path: LIST, kind: 'html' })
    expect((await main.file()).failure).toEqual({ kind: 'unconfirmed', heldBack: true })
    await main.call('visit.end')
    await main.signIn(accounts.company)
    expect((await main.file()).ok).toBe(true)
  })

  test('is remembered even when the journal cannot be stored', async () => {
    const main = await signedIn()
    mkdirSync(join(main.profileFolder, 'payments.json'))
    await fileInDoubt(main)
    expect((await main.file()).value).toMatchObject({ wasFound: true })
    expect(await sandbox.forms()).toHaveLength(1)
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
    expect((await main.file()).value).toMatchObject({ wasFound: true })
    expect(await sandbox.forms()).toHaveLength(1)
  })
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
