import { describe, expect, test } from 'vitest'
import { accountHandlers } from '../../src/main/bridge/handlers/account.ts'
import { addressHandlers } from '../../src/main/bridge/handlers/addresses.ts'
import { announcementHandlers } from '../../src/main/bridge/handlers/announcements.ts'
import { certificateHandlers } from '../../src/main/bridge/handlers/certificate.ts'
import { helpHandlers } from '../../src/main/bridge/handlers/help.ts'
import { requestHandlers } from '../../src/main/bridge/handlers/requests.ts'
import { startMain, useSandbox } from '../support/main.js'
import { samplePng } from '../support/sample-files.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

const sandbox = useSandbox()
const AREAS = [
  accountHandlers,
  addressHandlers,
  announcementHandlers,
  certificateHandlers,
  helpHandlers,
  requestHandlers,
]

async function signedIn(account = accounts.debtor) {
  const main = await startMain(sandbox, {
    handlers: (services) => Object.assign({}, ...AREAS.map((area) => area(services))),
  })
  const { citizen } = await main.signIn(account)
  const failureOf = async (name, input) => (await main.call(name, input)).failure?.kind
  return { ...main, citizen, failureOf }
}

const answerWith = (path, data) => sandbox.fault({ path, kind: 'reply', body: { status_code: 200, data } })
const bodiesSentTo = async (path) => (await sandbox.calls(path)).map(({ body }) => body)

describe('requests', () => {
  test('are listed newest first and recent ones by their last change, whatever is missing', async () => {
    const { value } = await signedIn()
    await answerWith('/api/dgitl/solicitari-list', [
      { id_cerere: 1, created: '01.02.2026', updated: '2026-06-01 10:00:00' },
      null,
      { id_cerere: '2', reg_numar: null, subject: null, status_msg: null, created: null },
      { id_cerere: 3, created: '2026-03-01T08:00:00Z' },
      { id_cerere: 4, created: '2026-01-01' },
    ])
    const listed = await value('requests.list')
    expect(listed.map(({ id }) => id)).toEqual(['3', '1', '4', '2'])
    expect(listed.at(-1)).toMatchObject({ number: '', subject: '', status: '', created: '' })
    expect((await value('requests.recent')).map(({ id }) => id)).toEqual(['1', '3', '4'])
  })

  test('the list is asked of the backend every time, and shows each change at once', async () => {
    const { value, failureOf } = await signedIn()
    const before = await value('requests.list')
    expect(await value('requests.list')).toEqual(before)
    await sandbox.fault({ path: '/api/dgitl/solicitari-list', kind: 'error', status: 500, times: 1, messages: ['Nu'] })
    expect(await failureOf('requests.list')).toBe('rejected')
    await sandbox.addRequests(accounts.debtor, 1)
    expect(await value('requests.list')).toHaveLength(before.length + 1)
    await sandbox.advance(Number(before[0].id))
    expect((await value('requests.recent'))[0]).toMatchObject({ id: before[0].id, status: 'Necesită completări' })
    expect(await sandbox.calls('/api/dgitl/solicitari-list')).toHaveLength(5)
  })

  test("another taxpayer's request, a missing one and a path for an id do not open", async () => {
    const { ids } = await sandbox.addRequests(accounts.company, 1)
    const { failureOf } = await signedIn()
    expect(await failureOf('requests.open', { id: String(ids[0]) })).toBe('not-found')
    expect(await failureOf('requests.open', { id: '../solicitari-list' })).toBe('invalid-input')
    for (const data of [null, [], { cerere: null }]) {
      await sandbox.clearFaults()
      await answerWith('/api/dgitl/solicitare-view', data)
      expect(await failureOf('requests.open', { id: '1' })).toBe('not-found')
    }
  })

  test('a history with null fields opens', async () => {
    const { value } = await signedIn()
    const istoric = [
      { type: '0', content: 'unu\ndoi', documente: null },
      null,
      { type: 1, content: null, documente: [null, { id: 4, name: null }] },
    ]
    await answerWith('/api/dgitl/solicitare-view', { cerere: { subject: null }, istoric })
    expect((await value('requests.open', { id: '1' })).messages).toEqual([
      { from: 'citizen', html: 'unu\ndoi', sent: '', documents: [] },
      { from: 'office', html: '', sent: '', documents: [{ id: '4', name: '' }] },
    ])
  })

  test('a reply carries its file, which then opens from the history', async () => {
    const { value } = await signedIn()
    const [{ id }] = await value('requests.list')
    const file = await value('attachments.upload', { name: 'act.png', bytes: new Uint8Array(samplePng()) })
    await value('requests.reply', { id, text: ' Am atașat actul. ', attachmentIds: [file.id] })

    const [{ payload }] = await sandbox.messages()
    expect(payload).toMatchObject({ content: 'Am atașat actul.', documents: '' })
    expect(JSON.parse(payload.documents_source)).toMatchObject([{ original_name: 'act.png' }])
    const [document] = (await value('requests.open', { id })).messages.at(-1).documents
    expect(await value('requests.document', document)).toMatchObject({ name: 'act.png', mediaType: 'image/png' })
  })

  test('a blank reply is refused, and one whose answer is lost is sent once', async () => {
    const { value, failureOf } = await signedIn()
    const [{ id }] = await value('requests.list')
    expect(await failureOf('requests.reply', { id, text: ' \n', attachmentIds: [] })).toBe('invalid-input')
    await sandbox.fault({ path: '/api/dgitl/solicitare-save-message', kind: 'dropAfter' })
    for (const kind of ['unconfirmed', 'held-back']) {
      expect(await failureOf('requests.reply', { id, text: 'Bună ziua', attachmentIds: [] })).toBe(kind)
    }
    expect(await sandbox.messages()).toMatchObject([{ payload: { documents_source: '' } }])
  })
})

async function applicationOf({ value }) {
  const addresses = await value('addresses.list')
  const idOf = (wanted) => addresses.find(({ kind }) => kind === wanted)?.id ?? ''
  return {
    assetNumbers: (await value('certificate.assets')).map(({ number }) => number),
    operation: 'reissue',
    purpose: 'other',
    withoutAssetList: true,
    specifications: 'Credit bancar',
    remarks: '',
    homeAddressId: idOf('home'),
    officeAddressId: idOf('office'),
  }
}

describe('the certificate', () => {
  test("sends a company's whole roll back as it came", async () => {
    const main = await signedIn(accounts.company)
    const application = await applicationOf(main)
    const { number } = await main.value('certificate.request', application)
    const [{ payload, requestId }] = await sandbox.certificates()
    expect(number).toBe(String(requestId))
    expect(payload).toMatchObject({
      loaded: [520_114, 520_115, 520_116],
      matricole_all: true,
      operatie: '2',
      scopcf: '0',
      fara_patrimoniu: '1',
      specificatii: 'Credit bancar',
      source_sediu_social: application.officeAddressId,
    })
  })

  test.each([[null], [[]], [{ persoanaId: 7, matricole: null }]])('a roll of %j has no assets', async (data) => {
    const { value } = await signedIn()
    await answerWith('/api/dgitl/cf-get-matricole', data)
    expect(await value('certificate.assets')).toEqual([])
  })

  test('takes only assets on the roll, and is sent once when the answer is lost', async () => {
    const main = await signedIn()
    const application = await applicationOf(main)
    for (const assetNumbers of [[], ['520114'], ['410231', '520114']]) {
      expect(await main.failureOf('certificate.request', { ...application, assetNumbers })).toBe('invalid-input')
    }
    await sandbox.fault({ path: '/api/dgitl/process-certificat', kind: 'dropAfter' })
    const forOne = { ...application, assetNumbers: ['410232'] }
    for (const kind of ['unconfirmed', 'held-back'])
      expect(await main.failureOf('certificate.request', forOne)).toBe(kind)
    expect(await sandbox.certificates()).toMatchObject([
      { payload: { loaded: [410_232], matricole_all: false, source_sediu_social: '-1' } },
    ])
  })
})

describe('the account', () => {
  const PROFILE = '/api/cetatean/profile-update'

  test.each([{ email: 'alt@example.org' }, { phone: '0733111222' }])('%o needs the password', async (change) => {
    const { value, failureOf, citizen } = await signedIn()
    for (const currentPassword of ['', 'nu-este-ea']) {
      expect(await failureOf('account.updateProfile', { ...citizen, ...change, currentPassword })).toBe(
        'wrong-password',
      )
    }
    expect(await bodiesSentTo(PROFILE)).toEqual([])
    const { password } = accounts.debtor
    const changed = await value('account.updateProfile', { ...citizen, ...change, currentPassword: password })
    expect(changed).not.toEqual(citizen)
    expect(await value('session.current')).toEqual(changed)
  })

  test('the same phone and email, spelled otherwise, need none; a failed read-back hides no change', async () => {
    const { value, citizen } = await signedIn(accounts.company)
    await sandbox.fault({ path: '/api/cetatean/find-details', kind: 'error' })
    const changes = { phone: '0722 000 102', email: 'Office@Brutaria.example', companyName: 'Spicul SRL' }
    const changed = await value('account.updateProfile', { ...citizen, ...changes, currentPassword: '' })
    expect(changed).toMatchObject({ companyName: 'Spicul SRL', taxId: citizen.taxId })
    expect(await bodiesSentTo(PROFILE)).toMatchObject([
      { f_nume: 'Spicul SRL', phone: { dialCode: '+40', isoCode: 'ro', nationalNumber: '0722000102' } },
    ])
  })

  test('a company must give its name and its trade register number', async () => {
    const { failureOf, citizen } = await signedIn(accounts.company)
    for (const change of [{ companyName: '' }, { companyName: 'S' }, { tradeRegister: ' ' }]) {
      expect(await failureOf('account.updateProfile', { ...citizen, ...change, currentPassword: '' })).toBe(
        'invalid-input',
      )
    }
  })

  test('the password changes only after the current one, and is sent as typed', async () => {
    const { value, failureOf } = await signedIn()
    const newPassword = ' cu spații '
    expect(await failureOf('account.changePassword', { currentPassword: 'x', newPassword })).toBe('wrong-password')
    await value('account.changePassword', { currentPassword: accounts.debtor.password, newPassword })
    expect(await bodiesSentTo('/api/cetatean/password')).toEqual([
      { password: newPassword, password_confirmation: newPassword },
    ])
  })
})

describe('addresses', () => {
  const office = { id: 5, judet: 9, oras: 'Brașov', strada: 'Lungă', numar: 1, sector: -1, bloc: null }

  test.each([
    [{ sediu: [office] }, 1],
    [{ domiciliu: null, sediu_social: [office] }, 1],
    [{ sediu: [office], sediu_social: [office] }, 1],
    [[], 0],
    [null, 0],
  ])('are read from %j', async (data, count) => {
    const { value } = await signedIn()
    await answerWith('/api/cetatean/address/list', data)
    const read = { id: '5', kind: 'office', countyName: 'Brașov', sector: '', number: '1', building: '' }
    expect(await value('addresses.list')).toMatchObject(Array(count).fill(read))
  })

  test('a delete is not retried, although it is a GET', async () => {
    const { value, call } = await signedIn()
    const [{ id }] = await value('addresses.list')
    await sandbox.fault({ path: '/api/cetatean/address/delete', kind: 'dropAfter' })
    await call('addresses.delete', { id })
    expect(await sandbox.calls('/api/cetatean/address/delete')).toHaveLength(1)
  })
})

test('announcements take either name for a field, and empty ones are left out', async () => {
  const { value } = await signedIn()
  await answerWith('/api/announcements', [{ name: 'Program', content: '<p>8–16</p>' }, { title: null }])
  expect(await value('announcements.list')).toEqual([{ title: 'Program', html: '<p>8–16</p>', published: '' }])
})
