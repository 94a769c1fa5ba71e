import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { accounts, formParts, sandboxControl } from 'dgitl-kiosk/testing/sandbox'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startSandbox } from '../../src/sandbox/server.ts'
import { calendar } from '../../src/sandbox/store/records.ts'
import { openSandbox, pdfText, refusal, temporaryFolder, wireClient } from '../support/sandbox-wire.js'

const billsOf = async (citizen) => (await citizen.get('get-taxes-cetatean-v2')).data.items.dgitl

describe('addCitizen', () => {
  test('a person has what was given, and debts that can be restored', async () => {
    const { control, signIn } = await openSandbox()
    const account = await control.addCitizen({
      lastName: 'Țurcanu',
      addresses: [{ street: 'Strada Mare', number: '7', county: 'Cluj', city: 'Dej', flat: '2' }],
      assets: [{ kind: 'vehicle', description: 'Dacia Spring' }],
      debts: [{ description: 'Impozit auto', currentBani: 96_50 }],
    })
    const citizen = await signIn(account)
    const data = async (path) => (await citizen.get(path)).data
    expect((await data('cetatean/find-details')).user).toMatchObject({ type: 1, nume: 'Țurcanu', email: account.email })
    expect((await data('cetatean/address/list')).domiciliu).toMatchObject([
      { strada: 'Strada Mare', judet_name: 'Cluj', oras: 'Dej', sector_name: null, apartament: '2' },
    ])
    expect((await data('dgitl/cf-get-matricole')).matricole).toMatchObject([
      { numeTip: 'Mijloc de transport', descriere: 'Dacia Spring', adresa: 'Strada Mare 7' },
    ])
    await control.addDebts(account, [{ description: 'Alta', currentBani: 1 }])
    await control.restoreDebts(account)
    expect(await billsOf(citizen)).toMatchObject([{ description: 'Impozit auto', bill_debit: 96.5 }])
  })

  test('invents different people and companies, and a company has an office', async () => {
    const { control, signIn } = await openSandbox()
    const company = await control.addCitizen({ companyName: 'Ață & Ac SRL' })
    const all = [company, await control.addCitizen(), await control.addCitizen()]
    for (const key of ['identifier', 'email', 'phone']) expect(new Set(all.map((each) => each[key])).size).toBe(3)
    expect((await (await signIn(company)).get('cetatean/address/list')).data.sediu).toHaveLength(1)
  })

  test.each([
    [{ identifier: '1580312400123' }, 'no valid CNP or CUI'],
    [{ identifier: accounts.debtor.identifier }, 'already'],
    [{ email: accounts.debtor.email }, 'already'],
    [{ identifier: '44556670' }, 'companyName'],
    [{ addresses: [{ street: 'Mare', number: '1', kind: 'office' }] }, 'Only a company'],
    [{ addresses: [{ street: 'Mare', number: '1', county: 'Clug' }] }, 'no county called Clug'],
    [{ debts: [{ description: 'Taxă', lei: 5 }] }, 'lei'],
  ])('refuses %j, and adds nobody', async (citizen, why) => {
    const { control } = await openSandbox()
    await expect(control.addCitizen(citizen)).rejects.toThrow(why)
    expect((await control.addCitizen()).identifier).toMatch(/^270061540001\d$/)
  })
})

test('the office answers with any text, status and document, and advancing leaves that alone', async () => {
  const { control, signIn } = await openSandbox()
  const citizen = await signIn(accounts.debtor)
  const [{ id_cerere: id, reg_numar: number }] = (await citizen.get('dgitl/solicitari-list')).data
  const decision = { name: 'Decizie.pdf', text: 'Lipsește semnătura.' }
  await control.answerRequest(number, { text: 'Suma < 0', status: 'Respinsă', colour: '#000000', document: decision })
  await control.answerRequest(id, { html: '<b>Anexă</b>', document: { name: 'a.gif', bytes: Buffer.from('GIF89a') } })
  await control.advance()

  const { cerere, istoric } = (await citizen.get(`dgitl/solicitare-view/${id}`)).data
  expect(cerere).toMatchObject({ status_msg: 'Respinsă', status_color: '#000000' })
  expect(istoric.slice(-2)).toMatchObject([
    { type: 1, content: '<p>Suma &lt; 0</p>' },
    { type: 1, content: '<b>Anexă</b>' },
  ])
  const open = ({ documente }) => citizen.raw(`dgitl/document/${documente[0].id}`)
  expect(await pdfText(await open(istoric.at(-2)))).toContain(decision.text)
  const picture = await open(istoric.at(-1))
  expect([picture.headers.get('Content-Type'), await picture.text()]).toEqual(['image/gif', 'GIF89a'])
  await expect(control.answerRequest(7, { text: 'Da' })).rejects.toThrow('No request has the id or the number 7')
})

test("a tester's form is served as it was given, checked and filed", async () => {
  const { control, signIn } = await openSandbox()
  const { branches, input, paper, section, select } = formParts
  const informatii = [
    section('Câinele', select('rasa', 'Rasa', ['Ciobănesc', 'Alta'])),
    branches('rasa', { 2: [section(null, input('care', 'Care'))] }),
    { customTemplate: 'unknown' },
  ]
  const documente = [paper('carnet', 'Carnetul de sănătate')]
  await control.addForm({ id: 77, title: 'Taxa pe câini', only: 'person', informatii, documente })
  const citizen = await signIn(accounts.debtor)
  expect((await citizen.get('dgitl/getFormInit/persoanaFizica/77')).data).toMatchObject({ informatii, documente })
  expect((await citizen.get('dgitl/getFormInit/persoanaJuridica/77')).status_code).toBe(404)

  const groups = `identificare adresa_domiciliu adresa_sediu adresa_proprietate adresa_scutire notar banca beneficiar
    date_identificare_proprietar_nou mc_gunoi files`.split(/\s+/)
  const file = (answers) =>
    citizen.post('dgitl/storeForm', {
      ...Object.fromEntries(groups.map((group) => [group, {}])),
      idForm: 77,
      informatii: answers,
      subsemnatul: { source_adresa: '501', source_sediu_social: '', adresa_domiciliu: {}, adresa_sediu_social: {} },
      declar_propria_rasp: true,
      declar_acte: true,
      terms: true,
    })
  expect(refusal(await file({ rasa: '2' }))).toBe('Câmpul „Care” este obligatoriu.')
  await file({ rasa: '1' })
  expect((await citizen.get('dgitl/solicitari-list')).data[0].subject).toBe('Taxa pe câini')
})

test("a tester's questions and announcements are served until a reset", async () => {
  const { control, visitor } = await openSandbox()
  const titles = async (path) => (await visitor.get(path)).data.map(({ title }) => title)
  const both = async () => [
    await titles('getFAQPageSlug/RECUPERARE_PAROLA_PAGE'),
    await titles('announcements/cetatean'),
  ]
  const before = await both()
  await control.setFaq([{ title: 'De ce?', description: '<p>Așa.</p>' }])
  await control.setAnnouncements([{ title: 'Închis', description: '' }])
  expect(await both()).toEqual([['De ce?'], ['Închis']])
  await control.reset()
  expect(await both()).toEqual(before)
})

describe('the calendar', () => {
  const tax = { description: 'Impozit', yearly: true, currentBani: 1000_00 }
  const moved = { dueDates: ['2027-06-15', '2027-09-30'], discountUntil: '2027-06-15' }

  test.each(
    [
      ['2027-01-15', tax, 100, 0],
      ['2027-03-31', tax, 100, 0],
      ['2027-04-01', tax, 0, 5],
      ['2027-09-30', tax, 0, 30],
      ['2027-10-31', tax, 0, 35 + 5],
      ['2027-04-01', { ...tax, currentBani: 50_00 }, 0, 0.5],
      ['2027-03-01', { ...tax, arrearsBani: 200_00 }, 0, 12],
      ['2027-03-31', { ...tax, yearly: false, discountBani: 7_00 }, 7, 0],
      ['2027-04-01', { ...tax, yearly: false, discountBani: 7_00 }, 0, 0],
      ['2027-06-15', tax, 100, 0, moved],
      ['2027-06-16', tax, 0, 5, moved],
      ['2027-07-15', tax, 0, 5, moved],
      ['2028-04-01', tax, 0, 5, moved],
      ['2027-01-15', tax, 0, 0, { discountUntil: false }],
    ].map(([date, debt, discount, late, days]) => ({ date, debt, discount, late, days })),
  )('on $date the discount is $discount and the late charges $late', async ({ date, debt, discount, late, days }) => {
    const { control, signIn } = await openSandbox()
    await control.setDate(date, days)
    const citizen = await signIn(await control.addCitizen({ debts: [debt] }))
    expect(await billsOf(citizen)).toMatchObject([{ bill_bonificatie: discount, bill_accesorii: late }])
  })

  test('answers are dated by it, and a sum that it has changed cannot be paid', async () => {
    const { control, signIn } = await openSandbox()
    await control.setDate('2027-03-31')
    const account = await control.addCitizen({ debts: [tax] })
    const { id } = await control.addCard(account)
    const march = await billsOf(await signIn(account))
    await control.skipTime(24 * 3600)
    const citizen = await signIn(account)
    expect((await citizen.raw('get-cards')).headers.get('Date')).toContain('01 Apr 2027 09:0')
    const pay = ([bill]) =>
      citizen.post(`process-payments-recurente/${id}`, {
        bills: [{ ...bill, bill_checked: true }],
        total: bill.bill_debit,
        records: 0,
        bill_ids: [],
      })
    expect(refusal(await pay(march))).toContain('s-au schimbat')
    await pay(await billsOf(citizen))
    expect(await control.ledger()).toMatchObject([{ totalBani: 1005_00 }])
    await expect(control.setDate('1.4.2027')).rejects.toThrow('2027-04-01')
  })

  test("a demo's sandbox follows it from the start, and a test's only once a date is set", async () => {
    const demo = await startSandbox({ dataDir: temporaryFolder(), calendar: calendar.parse({}) })
    onTestFinished(demo.close)
    async function totalInApril({ url }) {
      const clockOffsetSeconds = Math.round((Date.parse('2027-04-10') - Date.now()) / 1000)
      await sandboxControl(url).settings({ clockOffsetSeconds })
      const { token } = (await wireClient(url).post('auth/login', accounts.debtor)).data
      return (await wireClient(url, token).get('get-taxes-cetatean-v2')).data.total
    }
    expect(await totalInApril(await openSandbox())).toBe(1635.56)
    // No discount of 12.80, and one more month on 206 of arrears and on the halves of 412 and 128.
    expect(await totalInApril(demo)).toBe(1653.12)
  })
})

test('a database that the last release wrote gives the answers that it gave then', async () => {
  const released = (name) => readFileSync(new URL(`../support/released/${name}`, import.meta.url))
  const dataDir = temporaryFolder()
  writeFileSync(join(dataDir, 'sandbox.db'), gunzipSync(released('sandbox.db.gz')))
  const { control, signIn } = await openSandbox(dataDir)
  const citizen = await signIn({ ...accounts.debtor, password: 'Alta-parola-1' })
  const then = JSON.parse(released('sandbox-answers.json'))
  for (const [path, data] of Object.entries(then.answers)) expect((await citizen.get(path)).data, path).toEqual(data)
  for (const [call, answer] of Object.entries(then.control)) expect(await control[call](), call).toEqual(answer)
  expect(Buffer.from(await control.uploadedFile(9001)).toString()).toBe('%PDF-1.4 act')
  expect(await billsOf(await signIn(await control.addCitizen()))).toEqual([])
})
