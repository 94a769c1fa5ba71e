import { describe, expect, test } from 'vitest'
import { askedTopics, fieldsIn } from '../../src/shared/forms/asked.ts'
import { readDescription } from '../../src/shared/forms/description.ts'
import { doubtAbout } from '../../src/shared/forms/doubts.ts'
import { answersFrom } from '../../src/shared/forms/from-tax-roll.ts'
import { input, section, select } from '../../src/testing/sandbox/form-parts.ts'

describe('what the roll fills in', () => {
  const fieldsOf = (group, keys) => keys.map((key) => ({ name: key, path: [group, key], kind: 'text' }))
  const VEHICLE = fieldsOf('informatii', ['marca', 'serie_sasiu'])
  const ADDRESS = fieldsOf('adresa_proprietate', ['strada', 'numar', 'bloc', 'scara', 'etaj', 'apartament'])

  test.each([
    ['Dacia Logan, B 123 XYZ', { marca: 'Dacia Logan' }],
    ['PEUGEOT 308 B-12-ABC', { marca: 'PEUGEOT 308' }],
    ['Marca: BMW Seria 3 serie sasiu WBAPN71000A123456', { marca: 'BMW Seria 3', serie_sasiu: 'WBAPN71000A123456' }],
    ['UU1LSDAEH12345678', { serie_sasiu: 'UU1LSDAEH12345678' }],
    ['', {}],
  ])('of the vehicle "%s"', (description, answers) => {
    expect(answersFrom({ kind: 'AUTO', description, address: 'Str. Lungă 1' }, [...VEHICLE, ...ADDRESS])).toEqual(
      answers,
    )
  })

  test.each([
    ['Strada Teilor 12, bl. A3, ap. 37', { strada: 'Strada Teilor', numar: '12', bloc: 'A3', apartament: '37' }],
    [
      'București, Sector 3, Bd. 1 Decembrie 1918 nr.4B sc. C et. 2',
      { strada: 'Bd. 1 Decembrie 1918', numar: '4B', scara: 'C', etaj: '2' },
    ],
    ['Șos. Scara Mare, nr. 10-12', { strada: 'Șos. Scara Mare', numar: '10-12' }],
    ['', {}],
  ])('of the building at "%s"', (address, answers) => {
    expect(answersFrom({ kind: 'Clădire', description: 'Casă', address }, [...VEHICLE, ...ADDRESS])).toEqual(answers)
  })
})

test.each([
  ['an_constructie', '2099', 'futureYear'],
  ['an_constructie', '1880', undefined],
  ['anul_fabricatiei', '1880', 'longAgo'],
  ['data_act_dobandire', '5.3.2062', 'futureDate'],
  ['data_incetare', '1.7.2026', 'futureDate'],
  ['data_sfarsit', '1.7.2027', undefined],
  ['suprafata', '0,0', 'zero'],
  ['suprafata_teren', '5000000', 'veryLarge'],
  ['suprafata', '64,5', undefined],
  ['cota_proprietate', '0 %', 'zero'],
  ['cota_proprietate', '0/2', 'zero'],
  ['cota_proprietate', '1/2', undefined],
  ['valoarea_cladirii', '0', 'zero'],
  ['incasari_impozitabile', '0', undefined],
  ['prenume', 'An4', 'digitInName'],
  ['cnp', '5990101400013', 'bornInFuture'],
  ['cnp', '1580312400122', undefined],
])('%s of %s raises the doubt %s', (key, typed, doubt) => {
  const form = readDescription(25, { informatii: [section('Date', input(key, key))] })
  const [topic] = askedTopics(form, { values: {}, rows: {} })
  const [field] = fieldsIn([topic])
  const around = {
    topic,
    topics: [topic],
    values: { [field.name]: typed },
    ownTaxId: '1580312400122',
    today: new Date(2026, 5, 15),
  }
  expect(doubtAbout(field, around)).toBe(doubt)
})

describe('answers that contradict each other', () => {
  /** Each key is asked in a step of its own, and gets its answer. Returns the doubts by key. */
  function doubtsAbout(answers, sections = Object.keys(answers).map((key) => section(key, input(key, key)))) {
    const form = readDescription(25, { informatii: sections })
    const topics = askedTopics(form, { values: { f0: Object.values(answers)[0] }, rows: {} })
    const keyOf = ({ path }) => path.at(-1)
    const values = Object.fromEntries(fieldsIn(topics).map((field) => [field.name, answers[keyOf(field)]]))
    const around = { topics, values, ownTaxId: '1580312400122', today: new Date(2026, 5, 15) }
    const doubts = topics.flatMap((topic) =>
      fieldsIn([topic]).map((field) => [keyOf(field), doubtAbout(field, { ...around, topic })]),
    )
    return Object.fromEntries(doubts.filter(([, doubt]) => doubt))
  }

  test.each([
    [{ suprafata: '80', suprafata_mp: '120' }, { suprafata_mp: 'aboveWholeArea' }],
    [{ suprafata: '80', suprafata_mp: '80,0' }, {}],
    [{ suprafata: '', suprafata_mp: '120' }, {}],
    [{ cota_proprietate: '150%' }, { cota_proprietate: 'sharesAboveWhole' }],
    [{ cota_proprietate: '3/2' }, { cota_proprietate: 'sharesAboveWhole' }],
    [{ cota_proprietate: '60', cota_parte: '1/2' }, { cota_parte: 'sharesAboveWhole' }],
    [{ cota_proprietate: '66,67', cota_parte: '1/3' }, {}],
    [{ cota_proprietate: 'în devălmășie' }, {}],
    [
      { vanzari_incasarea_biletelor: '900', incasari_impozitabile: '1.000,50' },
      { incasari_impozitabile: 'aboveTakings' },
    ],
    [{ an_fabricatie: '2020', data_dobandire: '5.3.2019' }, { data_dobandire: 'acquiredBeforeMade' }],
    [{ anul_fabricatiei: '2020', data_dobandire: '5.3.2020' }, {}],
    [{ data_dobandire: '5.3.2020', data_incetare: '4.3.2020' }, { data_incetare: 'endedBeforeAcquired' }],
  ])('%j', (answers, doubts) => expect(doubtsAbout(answers)).toEqual(doubts))

  test.each([
    ['1', '500', '5000', {}],
    ['A001', 'A500', '5000', {}],
    ['500', '1', '5000', { numar_sfarsit_bilete: 'lastBeforeFirst' }],
    ['1', '400', '4000', { numar_sfarsit_bilete: 'otherTicketCount', valoare_totala_bilete: 'otherTicketTotal' }],
  ])('500 tickets at 10 lei, from %s to %s, for %s lei', (first, last, total, doubts) => {
    const answers = {
      tipListaBilete: '1',
      total_bilete: '500',
      tarif_bilete: '10',
      valoare_totala_bilete: total,
      numar_inceput_bilete: first,
      numar_sfarsit_bilete: last,
    }
    expect(doubtsAbout(answers, [section('S', select('tipListaBilete', 'Ce', ['Vizare']))])).toEqual(doubts)
  })
})
