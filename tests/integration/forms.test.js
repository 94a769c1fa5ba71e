import { describe, expect, test } from 'vitest'
import { addressHandlers } from '../../src/main/bridge/handlers/addresses.ts'
import { formHandlers } from '../../src/main/bridge/handlers/forms.ts'
import { FORMS } from '../../src/sandbox/requests/forms/index.ts'
import { askedTopics, fieldsOf } from '../../src/shared/forms/asked.ts'
import { input, section } from '../../src/testing/sandbox/form-parts.ts'
import { catalogueOf, CERTIFICATE_FORM_ID } from '../../src/shared/forms/catalogue.ts'
import { startMain, useSandbox } from '../support/main.js'
import { samplePdf } from '../support/sample-files.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

const sandbox = useSandbox()
const STORE = '/api/dgitl/storeForm'
const TAXPAYERS = { person: accounts.debtor, company: accounts.company }

/** For each kind of field: what is typed, and what must arrive. */
const SAMPLES = {
  text: [' Țara <b> ', 'Țara <b>'],
  longText: ['Rândul 1\nRândul 2', 'Rândul 1\nRândul 2'],
  name: ['\u015Etefănescu', 'Ștefănescu'],
  cnp: ['2 900721 400340', '2900721400340'],
  cui: ['RO 98765438', '98765438'],
  nameOrCompany: [' Teilor 12 SRL ', 'Teilor 12 SRL'],
  cnpOrCui: ['1851105400561', '1851105400561'],
  idCardSeries: ['rx', 'RX'],
  idCardNumber: ['123 456', '123456'],
  email: ['ana@example.com', 'ana@example.com'],
  phone: ['0722 000 199', '+40722000199'],
  iban: ['ro49 aaaa 1b31 0075 9384 0000', 'RO49AAAA1B31007593840000'],
  vin: ['uu1lsdaeh12345678', 'UU1LSDAEH12345678'],
  date: ['5.3.2026', '2026-03-05'],
  timestamp: ['5.3.2026', '2026-03-04T22:00:00.000Z'],
  year: ['1998', '1998'],
  integer: ['1.598', '1598'],
  decimal: ['64,5', '64.5'],
  percent: ['50%', '50'],
  amount: ['1.234,56', '1234.56'],
  money: ['19,90 lei', '19.9'],
}

async function signedIn(account = accounts.debtor) {
  const handlers = (services) => ({ ...formHandlers(services), ...addressHandlers(services) })
  const main = await startMain(sandbox, { handlers })
  await main.signIn(account)
  const addresses = await main.value('addresses.list')
  const addressId = (kind) => addresses.find((address) => address.kind === kind)?.id ?? ''
  const paper = await main.value('attachments.upload', { name: 'act.pdf', bytes: new Uint8Array(samplePdf()) })

  /** Opens a form and answers all of it, with two rows wherever rows repeat. `pick` chooses among options. */
  async function filled(formId, pick = ({ options }) => options[0].value) {
    const { openingId, form } = await main.value('forms.open', { formId })
    const rows = Object.fromEntries(form.topics.filter(({ repeat }) => repeat).map(({ name }) => [name, [3, 8]]))
    // Closed branches are answered too, as by someone who has changed their mind.
    const values = {}
    for (const topic of form.topics) {
      for (const field of fieldsOf(topic)) {
        const names = topic.repeat ? [`${field.name}r3`, `${field.name}r8`] : [field.name]
        for (const name of names) values[name] = field.kind === 'choice' ? pick(field) : SAMPLES[field.kind][0]
      }
    }
    const filing = {
      openingId,
      values,
      rows,
      files: Object.fromEntries(form.papers.map(({ name }) => [name, [paper.id]])),
      homeAddressId: addressId('home'),
      officeAddressId: addressId('office'),
      declarations: { truthful: true, electronicActs: false, privacy: true },
    }
    return { form, filing }
  }
  return { ...main, filled }
}

/** Every non-empty answer of a payload, by dotted path. */
function answersIn(value, path = []) {
  if (value instanceof Object) return Object.entries(value).flatMap(([key, inner]) => answersIn(inner, [...path, key]))
  const isBlankRowDate = /^\d{4}-.*Z$/.test(value) && Math.abs(Date.parse(value) - Date.now()) < 60_000
  const isAnswer =
    !isBlankRowDate && typeof value === 'string' && value !== '' && !['files', 'subsemnatul'].includes(path[0])
  return isAnswer ? [[path.join('.'), value]] : []
}

function expectedAnswers(form, filing) {
  return askedTopics(form, filing).flatMap(({ repeat, rows }) =>
    rows.flatMap((row, at) =>
      fieldsOf(row).map(({ name, kind, path }) => [
        [...(repeat ? [...repeat.path, at] : []), ...path].join('.'),
        kind === 'choice' ? filing.values[name] : SAMPLES[kind][1],
      ]),
    ),
  )
}

const offeredTo = (taxpayer) =>
  catalogueOf([], taxpayer)
    .map(({ id }) => id)
    .filter((id) => id !== CERTIFICATE_FORM_ID)

const lastPayload = async () => (await sandbox.forms()).at(-1).payload

describe.each(Object.keys(TAXPAYERS))('a %s', (taxpayer) => {
  const served = FORMS.filter(({ only = taxpayer }) => only === taxpayer)

  test('is offered exactly the forms that the backend serves them', () => {
    expect(offeredTo(taxpayer).toSorted()).toEqual(served.map(({ id }) => id).toSorted())
  })

  test.each(served)('files form $id, $subject, by each of its choices', async ({ id, slots }) => {
    const main = await signedIn(TAXPAYERS[taxpayer])
    const { form } = await main.filled(id)
    const inSight = form.topics.flatMap(fieldsOf).map(({ options = [] }) => (options.length > 6 ? 1 : options.length))

    for (let turn = 0; turn < Math.max(...inSight, 1); turn++) {
      const { filing } = await main.filled(id, ({ options }) => options[turn % options.length].value)
      // Where the choice that changed is not asked, this is the same filing as an earlier one.
      const first = await main.call('forms.file', filing)
      const { number } = (first.ok ? first : await main.insist('forms.file', filing)).value

      const stored = await sandbox.forms()
      const answersOf = ({ payload }) => Object.fromEntries(answersIn(payload))
      if (!first.ok) expect(stored.slice(0, turn).map(answersOf)).toContainEqual(answersOf(stored[turn]))
      expect(stored).toHaveLength(turn + 1)
      const { account, requestId, payload } = stored[turn]
      expect([account, String(requestId)]).toEqual([TAXPAYERS[taxpayer].identifier, number])
      expect(Object.fromEntries(answersIn(payload))).toEqual(Object.fromEntries(expectedAnswers(form, filing)))
      expect(payload).toMatchObject({ idForm: id, declar_propria_rasp: true, declar_acte: false, terms: true })
      expect(payload.subsemnatul.source_sediu_social).toBe(taxpayer === 'company' ? filing.officeAddressId : '-1')
      for (const { name } of slots) expect(payload.files[name]).toMatchObject([{ original_name: 'act.pdf' }])
    }
  })
})

describe('the blocks that the client adds', () => {
  const PERSON = 'nume prenume email telefon cnp ci_serie ci_numar observatii'
  const STREET = 'strada numar bloc scara etaj apartament'
  const ADDRESS = `judet oras sector ${STREET}`
  const TICKETS = `fel_document_bilete numar_document_bilete total_bilete tarif_bilete valoare_totala_bilete serie_bilete
    numar_inceput_bilete numar_sfarsit_bilete necesitate_bilete data_inceput data_sfarsit`
  const CONTRACTS = 'contract data_inceput valoare luna_declaratiei beneficiar observatii'

  test.each([
    [2, { calitateSolicitant: '2' }, 'informatii.coproprietari.1', `${PERSON} ${ADDRESS}`],
    [2, { calitateSolicitant: '3' }, 'informatii.imputerniciti.1', `${PERSON} ${ADDRESS}`],
    [2, { calitateSolicitant: '6' }, 'notar', `denumire email telefon ${ADDRESS} observatii`],
    [33, { tipListaBilete: '2' }, 'informatii.bilete_abonamente.1', TICKETS],
    [8, { tip_scutire: '2' }, 'adresa_scutire', `${STREET} observatii`],
    [8, { tip_scutire: '3' }, 'informatii', 'categorie_scutire tip_scutire marca serie_sasiu serie_motor'],
    [13, { metoda_restituirii: '2' }, 'adresa_scutire', `${STREET} observatii`],
    [13, { metoda_restituirii: '3' }, 'banca', 'iban banca sucursala observatii'],
    [6, { act_instrainare: '1' }, 'date_identificare_proprietar_nou', `nume prenume cnp ${ADDRESS} observatii`],
    [34, {}, 'informatii.tip_taxa.1', 'tip_taxa data_inceput data_sfarsit suprafata observatii'],
    [31, {}, 'informatii.contracte_publicitate.1', CONTRACTS],
  ])('form %i with %j fills %s', async (formId, choices, group, keys) => {
    const main = await signedIn(offeredTo('person').includes(formId) ? accounts.debtor : accounts.company)
    const { filing } = await main.filled(formId, ({ path, options }) => choices[path.at(-1)] ?? options[0].value)
    await main.value('forms.file', filing)
    const stored = group.split('.').reduce((part, key) => part[key], await lastPayload())
    const filledKeys = answersIn(stored).map(([key]) => key)
    expect(filledKeys.toSorted()).toEqual(keys.split(/\s+/).toSorted())
  })

  test('a sole owner is asked for no beneficiary', async () => {
    const main = await signedIn()
    const { form, filing } = await main.filled(2)
    expect(form.topics.flatMap(fieldsOf).filter(({ path }) => path[0] === 'beneficiar')).toEqual([])
    await main.value('forms.file', filing)
    expect(await lastPayload()).toMatchObject({ informatii: { calitateSolicitant: '1' }, beneficiar: { pf_nume: '' } })
  })

  test.each([
    [33, 'bilete_abonamente', [1, 2]],
    [34, 'tip_taxa', [0, 1]],
    [31, 'contracte_publicitate', [0, 1]],
  ])('form %i numbers the rows of %s as %j', async (formId, list, ids) => {
    const main = await signedIn(accounts.company)
    await main.value('forms.file', (await main.filled(formId)).filing)
    expect((await lastPayload()).informatii[list].map(({ id }) => id)).toEqual(ids)
  })
})

describe('bad input', () => {
  test.each([1, 7, 12, 16, -4])('form %i is not opened for a person', async (formId) => {
    const main = await signedIn()
    expect((await main.call('forms.open', { formId })).failure).toEqual({ kind: 'not-found' })
    expect(await sandbox.calls('/api/dgitl/getFormInit')).toEqual([])
  })

  test('an answer that is no description is a failure', async () => {
    const main = await signedIn()
    await sandbox.fault({ path: '/api/dgitl/getFormInit', kind: 'badShape' })
    expect((await main.call('forms.open', { formId: 4 })).failure).toEqual({ kind: 'unexpected' })
  })

  test.each([
    ['a required answer', () => ({ values: {} })],
    ['a paper of this visit', () => ({ files: { p0: [crypto.randomUUID()] } })],
    ['an address', () => ({ homeAddressId: '' })],
    ['the declaration of truth', ({ declarations }) => ({ declarations: { ...declarations, truthful: false } })],
    ['the consent', ({ declarations }) => ({ declarations: { ...declarations, privacy: false } })],
  ])('nothing is sent without %s', async (_what, spoil) => {
    const main = await signedIn()
    const { filing } = await main.filled(4)
    expect((await main.call('forms.file', { ...filing, ...spoil(filing) })).failure).toEqual({ kind: 'invalid-input' })
    expect(await sandbox.calls(STORE)).toEqual([])
  })

  test('a form is filed without a required paper, which can follow', async () => {
    const main = await signedIn()
    await main.value('forms.file', { ...(await main.filled(4)).filing, files: {} })
    expect((await lastPayload()).files.carte_identitate_auto).toEqual([])
  })

  test('a form keeps its id while its description stays the same', async () => {
    const main = await signedIn()
    const open = async () => (await main.value('forms.open', { formId: 25 })).openingId
    const first = await open()
    expect(await open()).toBe(first)
    await sandbox.addForm({ id: 25, title: 'Alta', informatii: [section('Alta', input('nou', 'Nou'))] })
    expect(await open()).not.toBe(first)
  })
})

describe('nobody files twice', () => {
  test('by a double tap, or by sending a filed form again', async () => {
    const main = await signedIn()
    const { filing } = await main.filled(4)
    const [first, second] = await Promise.all([main.call('forms.file', filing), main.call('forms.file', filing)])
    expect([first.ok, second.failure]).toEqual([true, { kind: 'busy' }])
    expect(await main.value('forms.file', filing)).toEqual(first.value)
    expect(await sandbox.calls(STORE)).toHaveLength(1)
  })

  test('a refusal is no reason to hold back the next attempt', async () => {
    const main = await signedIn()
    const { filing } = await main.filled(4)
    await sandbox.fault({ path: STORE, kind: 'error', status: 400, messages: ['Nu acum.'], times: 1 })
    expect((await main.call('forms.file', filing)).failure).toMatchObject({ messages: ['Nu acum.'] })
    await main.value('forms.file', filing)
    expect(await sandbox.forms()).toHaveLength(1)
  })

  test('the next person cannot send a form that the last one opened', async () => {
    const main = await signedIn()
    const { filing } = await main.filled(25)
    await main.call('visit.end')
    await expect.poll(() => main.visits.current.hasEnded).toBe(false)
    await main.signIn(accounts.company)
    expect((await main.call('forms.file', filing)).failure).toEqual({ kind: 'not-found' })
  })
})
