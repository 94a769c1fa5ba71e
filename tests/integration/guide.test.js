import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { guideHandlers } from '../../src/main/bridge/handlers/guide.ts'
import { loadConfig } from '../../src/main/config/load.ts'
import { scratchFolder, startMain, useSandbox } from '../support/main.js'

const sandbox = useSandbox()
const IBAN = 'RO49AAAA1B31007593840000'
const ERRAND = {
  id: 'garaj',
  title: { ro: 'Am un garaj', en: 'I have a garage' },
  summary: 'Declaraţi-l.',
  steps: [{ title: 'Declarați', papers: ['Actul'], forms: [{ id: 2 }] }],
}

/** Writes the config, and the errands file if one is given, then loads them. */
function load(office, errandsText, backend = { url: 'https://portal.example' }) {
  const folder = scratchFolder()
  if (errandsText !== undefined) writeFileSync(join(folder, 'errands.json'), errandsText)
  writeFileSync(join(folder, 'terminal.json'), JSON.stringify({ mode: 'kiosk', backend, office }))
  return loadConfig(join(folder, 'terminal.json'))
}
const problemsIn = (errands) =>
  load({ errandsFile: 'errands.json' }, typeof errands === 'string' ? errands : JSON.stringify(errands)).problems

describe('errands', () => {
  test('a visitor gets the nine that are built in, each in both languages and with a button for every step at the office', async () => {
    const errands = await (await startMain(sandbox, { handlers: guideHandlers })).value('guide.errands')
    expect(errands).toHaveLength(9)
    for (const { title, summary, steps } of errands) {
      const texts = [title, summary, ...steps.flatMap((step) => [step.title, ...step.papers])]
      expect(texts.filter(({ ro, en }) => ro === en)).toEqual([])
      const withoutButton = steps.filter(({ forms, goTo }) => forms.length === 0 && !goTo)
      expect(withoutButton.filter((step) => !step.title.en.includes('Ask the seller'))).toEqual([])
    }
  })

  test("an office's file replaces them, comments and old diacritics included", async () => {
    const profileFolder = scratchFolder()
    writeFileSync(join(profileFolder, 'ours.json'), `\uFEFF// Ours\n[${JSON.stringify(ERRAND)},]`)
    const config = { office: { errandsFile: 'ours.json' } }
    const main = await startMain(sandbox, { handlers: guideHandlers, profileFolder, config })
    expect(await main.value('guide.errands')).toMatchObject([
      { id: 'garaj', title: ERRAND.title, summary: { ro: 'Declarați-l.', en: 'Declarați-l.' } },
    ])
  })

  test('the built-in file is a valid start for an office', () => {
    expect(problemsIn(readFileSync('resources/errands.json', 'utf8'))).toEqual([])
  })

  const withStep = (step) => [{ ...ERRAND, steps: [{ title: 'Pas', ...step }] }]
  test.each([
    ['an empty list', [], 'invalidKey', '', 'cel puțin o situație'],
    ['an id used twice', [ERRAND, ERRAND], 'invalidKey', '.1.id', 'apare de două ori'],
    ['an id that is no path', [{ ...ERRAND, id: 'a/b' }], 'invalidKey', '.0.id', 'litere mici'],
    ['a missing translation', [{ ...ERRAND, title: { ro: 'Titlu' } }], 'missingKey', '.0.title.en', ''],
    ['a blank title', [{ ...ERRAND, title: ' ' }], 'invalidKey', '.0.title', 'un text'],
    ['a mistyped key', withStep({ paper: [] }), 'unknownKey', '.0.steps.0.paper', ''],
    ['a form that is off', withStep({ forms: [{ id: 7 }] }), 'invalidKey', '.0.steps.0.forms.0.id', 'office.forms'],
    ['two kinds of button', withStep({ forms: [{ id: 2 }], goTo: 'counter' }), 'invalidKey', '.0.steps.0.goTo', 'fie'],
  ])('%s is named', (_name, errands, code, where, detail) => {
    expect(problemsIn(errands)).toEqual([
      { code, subject: `office.errandsFile${where}`, detail: expect.stringContaining(detail) },
    ])
  })

  test('a file that is missing or is not JSON is named', () => {
    expect(load({ errandsFile: 'none.json' }).problems).toMatchObject([{ code: 'unreadableFile' }])
    expect(problemsIn('[\n{ "id" }]')).toEqual([{ code: 'notJson', subject: 'errands.json', detail: 'rândul 2' }])
  })
})

describe("the office's information", () => {
  function helpOf(office, backend) {
    const loaded = load(office, undefined, backend)
    return guideHandlers({ loaded, config: loaded.config })['guide.office']().value
  }

  test('nothing is invented for a real backend', () => {
    expect(helpOf({ name: 'Direcția' })).toEqual({
      hours: [],
      counters: [],
      isSample: false,
      takes: { fines: false, fees: false },
    })
  })

  test('the demo has marked samples, until its config supplies anything', () => {
    expect(helpOf({}, 'sandbox')).toMatchObject({ isSample: true, takes: { fines: true, fees: true } })
    const own = helpOf({ phone: '021 111' }, 'sandbox')
    expect(own).toMatchObject({ isSample: false, phone: { ro: '021 111' }, hours: [], transfer: undefined })
  })

  test('an account is cleaned, and a wrong digit or a plain http site puts the terminal out of service', () => {
    const transfer = (iban) => ({ transfer: { beneficiary: 'Direcția', accounts: [{ purpose: 'Impozite', iban }] } })
    expect(helpOf(transfer('ro49 aaaa 1b31 0075 9384 0000')).transfer.accounts[0].iban).toBe(IBAN)
    expect(load(transfer(IBAN.replace('93', '39'))).problems).toMatchObject([
      { code: 'invalidKey', subject: 'office.transfer.accounts.0.iban' },
    ])
    expect(load({ paymentSite: 'http://plati.example' }).problems).toMatchObject([{ subject: 'office.paymentSite' }])
  })
})
