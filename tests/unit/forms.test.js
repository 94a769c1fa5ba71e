import { describe, expect, test } from 'vitest'
import { askedTopics, controllingNames, fieldsOf } from '../../src/shared/forms/asked.ts'
import { readDescription } from '../../src/shared/forms/description.ts'
import { buildPayload } from '../../src/shared/forms/payload.ts'
import { branches, input, section, select } from '../../src/testing/sandbox/form-parts.ts'

const NOW = '2026-03-05T09:30:00.000Z'
const formOf = (...sections) => readDescription(25, { informatii: sections, documente: [] })
const allFields = (form) => form.topics.flatMap(fieldsOf)
const labelOf = ({ label }) => label.own ?? label

/** Answers by label, in every branch. */
function filingOf(form, byLabel, more) {
  return {
    values: Object.fromEntries(allFields(form).map((field) => [field.name, byLabel[labelOf(field)]])),
    rows: {},
    files: {},
    homeAddressId: '7',
    officeAddressId: '',
    declarations: { truthful: true, electronicActs: false, privacy: true },
    ...more,
  }
}

const payloadOf = (form, byLabel, more) => buildPayload(form, filingOf(form, byLabel, more), Date.parse(NOW))

const askedLabels = (form, byLabel) =>
  askedTopics(form, filingOf(form, byLabel)).map(({ rows }) => rows.flatMap(fieldsOf).map(labelOf))

describe('reading a description', () => {
  test.each([
    [input('oarecare', 'A'), 'text'],
    [input('oarecare', 'A', { type: 'color' }), 'text'],
    [input('oarecare', 'A', { type: 'number' }), 'decimal'],
    [input('oarecare', 'A', { type: 'DATE' }), 'date'],
    [input('oarecare', 'A', { type: 'checkbox' }), 'tick'],
    [input('oarecare', 'A', { directive: 'textarea-element' }), 'longText'],
    [select('oarecare', 'A', ['Da']), 'choice'],
    [select('oarecare', 'A', ['Da'], { directive: 'input-element', type: 'radio' }), 'choice'],
    [input('serie_sasiu', 'A'), 'vin'],
    [input('data_dobandire', 'A'), 'date'],
    [input('date_identificare', 'A'), 'text'],
    [input('an_constructie', 'A', { type: 'number' }), 'year'],
    [input('suma_solicitata', 'A', { type: 'number' }), 'amount'],
    [input('cota_proprietate', 'A'), 'text'],
    [input('iban', 'A', { ngModel: 'banca.iban' }), 'iban'],
  ])('%j is a field of kind %s', (element, kind) => {
    expect(allFields(formOf(section('S', element)))).toMatchObject([{ kind }])
  })

  test.each([
    [input('x', 'A', { directive: 'signature-element' }), { why: 'unknown-directive', directive: 'signature-element' }],
    [input('x', 'A', { directive: null }), { why: 'unknown-directive', directive: '' }],
    [select('x', 'A', []), { why: 'no-options' }],
  ])('%j is not drawn, holds nobody up, and is named', (element, reason) => {
    const form = formOf(section('S', element))
    expect(form).toMatchObject({ topics: [], leftOut: [{ name: 'x', ...reason }] })
    expect(payloadOf(form, {}).informatii).not.toHaveProperty('x')
  })

  test('the six keys that the web client never drew are not asked, and keep their blanks', () => {
    const blanks = {
      locuit: null,
      hybrid: null,
      electric: null,
      serie_motor: '',
      capacitate_cilindrica: '',
      masa_autorizata: '',
    }
    const form = formOf(section('S', ...Object.keys(blanks).map((key) => input(key, key))))
    expect(form).toMatchObject({ topics: [], leftOut: [] })
    expect(payloadOf(form, {}).informatii).toMatchObject(blanks)
  })

  test.each([null, 'text', 5, [], {}, { altceva: 1 }])('%j is not a description', (data) => {
    expect(readDescription(25, data)).toBeUndefined()
  })

  test('one too large to draw is not one either', () => {
    const items = Array.from({ length: 5000 }, (_, at) => input(`k${at}`, 'A'))
    expect(formOf(section('S', ...items))).toBeUndefined()
  })

  test('nulls, lists sent as objects and flags sent as text are understood', () => {
    const items = {
      3: { directive: 'input-element', key: 'fara_nume', required: '1' },
      8: null,
      9: input('b', 'B', { required: '0' }),
    }
    const form = readDescription(25, { informatii: { 2: { headerInfo: null, items }, 5: null }, documente: null })
    expect(form.topics).toMatchObject([{ title: { own: 'details' } }])
    expect(allFields(form)).toMatchObject([
      { label: 'fara nume', path: ['informatii', 'fara_nume'], required: true },
      { label: 'B', required: false },
    ])
  })

  test.each([
    '__proto__.x',
    'values.__proto__.x',
    'informatii.constructor.prototype.x',
    'informatii..x',
    'informatii',
    'idForm',
    'terms',
    'subsemnatul.source_adresa',
    'files.ci',
    'a.b.c.d.e.f.g',
  ])('the path %s is refused, and the rest of the form stays', (ngModel) => {
    const form = formOf(section('S', input('x', 'Rău', { ngModel }), input('bun', 'Bun')))
    expect(form.refusedCount).toBe(1)
    expect(allFields(form).map(labelOf)).toEqual(['Bun'])
  })

  test('so are a select and a slot that reach for a prototype', () => {
    const informatii = [section('S', select('x', 'Rău', ['Da'], { section: '__proto__' }))]
    const form = readDescription(25, { informatii, documente: [{ name: '__proto__' }, { name: 'ci' }] })
    expect(form).toMatchObject({ refusedCount: 2, topics: [], papers: [{ key: 'ci' }] })
  })
})

describe('branches', () => {
  const form = formOf(
    branches('culoare', { 1: [section('Roșu', input('nuanta', 'Nuanța'))] }),
    branches('fel', [
      [],
      [section('Vopsit', select('culoare', 'Culoarea', ['Roșu']))],
      [section(null, input('n', 'N'))],
    ]),
    section('Primul', select('fel', 'Felul', ['Vopsit', 'Simplu']), input('nume_liber', 'Liber')),
    section('Al doilea', input('ultim', 'Ultimul')),
    branches('inexistent', { 1: [section('Niciodată', input('z', 'Z'))] }),
  )
  const typed = { Culoarea: '1', Nuanța: 'aprins', N: 'n', Liber: 'l', Ultimul: 'u', Z: 'z' }

  test('open under their question, in whatever order they were described', () => {
    expect(askedLabels(form, typed)).toEqual([['Felul', 'Liber'], ['Ultimul']])
    expect(askedLabels(form, { ...typed, Felul: '1' })).toEqual([['Felul', 'Liber', 'Culoarea', 'Nuanța'], ['Ultimul']])
  })

  test('whose question is nowhere are named as left out', () => {
    expect(form.leftOut).toEqual([{ name: 'z', why: 'no-question' }])
  })

  test('that are closed send nothing, and open nothing further', () => {
    const { informatii } = payloadOf(form, { ...typed, Felul: '2' })
    expect(informatii).toMatchObject({ fel: '2', n: 'n' })
    for (const key of ['culoare', 'nuanta', 'z']) expect(informatii).not.toHaveProperty(key)
  })

  test('make the page watch only the questions that pick them', () => {
    const watched = controllingNames(form, form.topics[0].name)
    const watchedFields = allFields(form).filter(({ name }) => watched.includes(name))
    expect(watchedFields.map(labelOf)).toEqual(['Felul', 'Culoarea'])
  })

  test('a block does not ask again for what the description has asked', () => {
    const refund = formOf(
      section('S', select('metoda_restituirii', 'Metoda', ['a', 'b', 'c'])),
      branches('metoda_restituirii', { 3: [section(null, input('iban', 'Contul', { ngModel: 'banca.iban' }))] }),
    )
    expect(askedLabels(refund, { Metoda: '3' })).toEqual([
      ['Metoda', 'Contul'],
      ['bank', 'branch', 'remarks'],
    ])
  })
})

describe('the payload', () => {
  test.each([
    [input('suma_solicitata', 'A'), '1.234,50 lei', '1234.5'],
    [input('incasari_impozitabile', 'A'), '0', '0'],
    [input('data_dobandire', 'A'), '5.3.2026', '2026-03-05'],
    [input('serie_sasiu', 'A'), 'ab 123', 'AB123'],
    [input('marca', 'A'), ' <b>\u015Fa</b> ', '<b>șa</b>'],
    [input('acord', 'A', { type: 'checkbox' }), true, true],
    [input('marca', 'A', { required: false }), '  ', null],
    [input('serie_sasiu', 'A', { required: false }), '  ', ''],
  ])('%j typed as %j carries %j', (element, typed, sent) => {
    expect(payloadOf(formOf(section('S', element)), { A: typed }).informatii[element.key]).toBe(sent)
  })

  test.each([
    [input('marca', 'A'), ' '],
    [input('marca', 'A'), true],
    [input('suma_solicitata', 'A'), '0'],
    [input('data_dobandire', 'A', { required: false }), '31.02.2026'],
    [input('cota_proprietate', 'A', { type: 'number' }), '100,5'],
    [input('acord', 'A', { type: 'checkbox' }), false],
    [select('fel', 'A', ['Da']), '2'],
  ])('is not built when %j holds %j', (element, typed) => {
    expect(payloadOf(formOf(section('S', element)), { A: typed })).toBeUndefined()
  })

  test('of an untouched form has the blanks of the web client', () => {
    const payload = payloadOf(formOf(), {})
    expect(payload).toMatchObject({
      informatii: { calitateSolicitant: null, data_dobandire: null, data_act_dobandire: '', coproprietari: [] },
      identificare: { nume: '', ci_serie: null, denumire: null },
      notar: { denumire: '', cui: '', judet: null },
      beneficiar: { pf_nume: '', pf_sector: null, pj_sediu_cui: null, pj_reprezentant_ci_numar: null },
    })
    expect(payload.informatii.tip_taxa).toEqual([
      { id: 0, tip_taxa: null, suprafata: null, data_inceput: NOW, data_sfarsit: NOW, observatii: '' },
    ])
    expect(payload.informatii.contracte_publicitate).toMatchObject([{ id: 0, data_inceput: NOW, valoare: null }])
    const leaves = (part) => (part instanceof Object ? Object.values(part).flatMap(leaves) : [part])
    const count = (blank) => leaves(payload).filter((leaf) => leaf === blank).length
    expect([count(null), count(''), Object.keys(payload.files).length]).toEqual([70, 135, 43])
  })

  test('leaves blank what someone says they do not have, and still checks what they typed', () => {
    const form = formOf(section('S', input('marca', 'A'), input('data_dobandire', 'B')))
    const incomplete = { [form.topics[0].name]: true }
    expect(payloadOf(form, { A: 'Dacia' }, { incomplete }).informatii).toMatchObject({
      marca: 'Dacia',
      data_dobandire: null,
    })
    expect(payloadOf(form, { B: '31.02.2026' }, { incomplete })).toBeUndefined()
  })

  test('is not built for a period that ends before it starts', () => {
    const form = formOf(section('S', input('data_inceput', 'De la'), input('data_sfarsit', 'Până la')))
    expect(payloadOf(form, { 'De la': '2.1.2026', 'Până la': '2.1.2026' })).toBeDefined()
    expect(payloadOf(form, { 'De la': '2.1.2026', 'Până la': '31.12.2025' })).toBeUndefined()
  })

  test('puts a select at its group and key, and an input at its own path', () => {
    const form = formOf(
      section(
        'S',
        select('fel', 'A', ['Da'], { section: 'grup_nou', ngModel: 'informatii.altundeva' }),
        input('x', 'B', { ngModel: 'values.toString.adanc.x' }),
      ),
    )
    const payload = payloadOf(form, { A: '1', B: 'b' })
    expect([payload.grup_nou, payload.toString]).toEqual([{ fel: '1' }, { adanc: { x: 'b' } }])
    expect(Object.prototype.toString.adanc).toBeUndefined()
  })
})
