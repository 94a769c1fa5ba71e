import { expect, test } from 'vitest'
import { openSandbox, pdfText, refusal } from '../support/sandbox-wire.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

const FOR_BOTH = [2, 3, 4, 5, 6, 13, 14, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 32, 34]
const GROUPS = `identificare adresa_domiciliu adresa_sediu adresa_proprietate adresa_scutire notar banca beneficiar
  date_identificare_proprietar_nou mc_gunoi informatii files`.split(/\s+/)

async function applicant(account) {
  const sandbox = await openSandbox()
  const citizen = await sandbox.signIn(account)
  const [home] = (await citizen.get('cetatean/address/list')).data.domiciliu
  const file = (await citizen.upload()).data
  const addresses = {
    source_adresa: String(home.id),
    source_sediu_social: '-1',
    adresa_domiciliu: {},
    adresa_sediu_social: {},
  }

  /** Answers every question, each list with its first option, and fills in the blocks that those answers open. */
  function fill(idForm, { informatii, documente }) {
    const form = Object.fromEntries(GROUPS.map((group) => [group, {}]))
    for (const { items, items_arr, keyCheck } of informatii) {
      const shown = items ?? (items_arr[form.informatii[keyCheck]] ?? []).flatMap((branch) => branch.items)
      for (const { section, key, values } of shown) form[section][key] = String(values?.[0].id ?? 1)
    }
    for (const { name } of documente) form.files[name] = [file]
    form.adresa_scutire.strada = 'Teilor'
    form.date_identificare_proprietar_nou.nume = 'Marin'
    form.informatii.bilete_abonamente = [{ total_bilete: 10 }]
    form.informatii.tip_taxa = [{ tip_taxa: '1' }]
    form.informatii.contracte_publicitate = [{ contract: '7' }]
    return { ...form, idForm, subsemnatul: addresses, declar_propria_rasp: true, declar_acte: true, terms: true }
  }
  const filled = async (id) => fill(id, (await citizen.get(`dgitl/getFormInit/persoanaFizica/${id}`)).data)
  const view = async (id) => (await citizen.get(`dgitl/solicitare-view/${id}`)).data
  return { ...sandbox, citizen, file, addresses, fill, filled, view }
}

test.each([
  ['persoanaFizica', accounts.debtor, [8, 9, 10, 11, 15]],
  ['persoanaJuridica', accounts.company, [16, 17, 30, 31, 33]],
])('%s is served its own forms and no others, and each can be filed', async (kind, account, own) => {
  const { control, citizen, fill } = await applicant(account)
  const sent = []
  for (let id = 1; id <= 35; id++) {
    const { data } = await citizen.get(`dgitl/getFormInit/${kind}/${id}`)
    if (!data) continue
    sent.push(fill(id, data))
    expect(refusal(await citizen.post('dgitl/storeForm', sent.at(-1))), `form ${id}`).toBeUndefined()
  }
  expect(new Set(sent.map(({ idForm }) => idForm))).toEqual(new Set([...FOR_BOTH, ...own]))
  expect((await control.forms()).map(({ payload }) => payload)).toEqual(sent)
})

test('a faulty form is refused, and a repeated one is stored twice', async () => {
  const { control, signIn, citizen, file, filled } = await applicant(accounts.debtor)
  const form = await filled(2)
  const problem = async (changes) => refusal(await citizen.post('dgitl/storeForm', { ...form, ...changes }))
  const answering = (changes) => problem({ informatii: { ...form.informatii, ...changes } })

  expect(await problem({ mc_gunoi: undefined })).toMatch('mc_gunoi')
  expect(await problem({ files: { ...form.files, ci: [{ ...file, name: 'other' }] } })).toMatch('fișiere')
  expect(await answering({ suprafata: ' ' })).toMatch('Suprafața construită')
  expect(await answering({ tip_pereti: 1 })).toMatch('nu este validă')
  expect(await answering({ destinatie_cladire: '2' })).toMatch('Valoarea clădirii')
  expect(await answering({ calitateSolicitant: '2' })).toMatch('coproprietarilor')
  expect(refusal(await (await signIn(accounts.company)).post('dgitl/storeForm', form))).toMatch('adresă de domiciliu')
  expect(await control.forms()).toEqual([])

  await problem({ files: {} })
  await problem({})
  expect(await control.forms()).toHaveLength(2)
})

test("a request moves a step at a time, takes replies, and is its owner's alone", async () => {
  const { control, signIn, citizen, file, filled, view } = await applicant(accounts.debtor)
  const { id } = (await citizen.post('dgitl/storeForm', await filled(4))).data
  const statuses = []
  do statuses.push((await view(id)).cerere.status_msg)
  while ((await control.advance(id)).moved)
  expect(statuses).toEqual(['Înregistrată', 'În lucru', 'Necesită completări', 'Soluționată'])

  const reply = { content: 'a <b> & c', documents_source: JSON.stringify([file]), documents: '' }
  await citizen.post(`dgitl/solicitare-save-message/${id}`, reply)
  const { content, documente } = (await view(id)).istoric.at(-1)
  expect(content).toBe('<p>a &lt;b&gt; &amp; c</p>')
  expect(await (await citizen.raw(`dgitl/document/${documente[0].id}`)).text()).toBe('%PDF-1.4 act')

  const other = await signIn(accounts.clear)
  expect((await other.get('dgitl/solicitari-list')).data).toEqual([])
  expect((await other.get(`dgitl/solicitare-view/${id}`)).status_code).toBe(404)
  expect((await other.post(`dgitl/solicitare-save-message/${id}`, reply)).status_code).toBe(404)
  expect((await other.get(`dgitl/document/${documente[0].id}`)).status_code).toBe(404)
})

test('a certificate request ends with a PDF in proper Romanian', async () => {
  const { control, citizen, addresses, view } = await applicant(accounts.company)
  const roll = (await citizen.get('dgitl/cf-get-matricole')).data
  const ask = (loaded) =>
    citizen.post('dgitl/process-certificat-fiscal-request', {
      ...roll,
      ...addresses,
      ...{ loaded, matricole_all: false, matricole_text: '', operatie: '1', scopcf: '1', fara_patrimoniu: 0 },
      ...{ specificatii: '', alte_mentiuni: '' },
    })
  expect(refusal(await ask([1]))).toMatch('nu corespund')
  const { id } = (await ask([roll.matricole[1].matricola])).data
  await control.advance(id)
  await control.advance(id)

  const [certificate] = (await view(id)).istoric.at(-1).documente
  const text = await pdfText(await citizen.raw(`dgitl/document/${certificate.id}`))
  expect(text).toMatch(/atestare fiscală.*Brutăria Spicul Țării.*vânzare.*Curți și construcții.*9\.771,50 lei/)
})

test('2,000 requests can be added and listed', async () => {
  const { control, signIn } = await openSandbox()
  await control.addRequests(accounts.clear, 2000)
  const { data } = await (await signIn(accounts.clear)).get('dgitl/solicitari-list')
  expect(new Set(data.map(({ reg_numar }) => reg_numar)).size).toBe(2000)
  expect(new Set(data.map(({ status_msg }) => status_msg)).size).toBe(4)
})
