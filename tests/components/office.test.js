// The office's own words, its tax year and its forms, on the real gate and the sandbox.
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { expect, test } from 'vitest'
import { input, section } from '../../src/testing/sandbox/form-parts.ts'
import { useSandbox } from '../support/main.js'
import { openPortal } from './support/portal.js'
import {
  choose,
  closeAlert,
  continueTo,
  control,
  field,
  fill,
  goTo,
  heading,
  mainText,
  press,
  search,
  shows,
  stopsShowing,
} from './support/steps.js'

const sandbox = useSandbox()
const open = (route, office = {}, more) =>
  openPortal(sandbox, route, { account: accounts.debtor, config: { office }, ...more })
const within = (selector, text) =>
  [...document.querySelectorAll(selector)].find((one) => one.textContent.includes(text))

async function send() {
  await choose(/propria răspundere/)
  await choose(/prelucrarea datelor/)
  await continueTo(/a fost trimisă/)
}

test('the resting screen has the date and its notices, and follows main when the day changes', async () => {
  const today = { date: '2027-01-05', closed: null, notices: [{ ro: '<b>Program scurt</b>', en: 'Short hours' }] }
  const { bridge } = await open('/auth/login', {}, { account: undefined, today })
  expect(mainText()).toMatch(/Marți, 5 ianuarie 2027.*<b>Program scurt<\/b>/)
  bridge.emit('office.todayChanged', {
    date: '2027-01-06',
    closed: { reason: { ro: 'Bobotează', en: '' } },
    notices: [],
  })
  await shows(/6 ianuarie 2027.*Astăzi ghișeele sunt închise.*Bobotează/)
  expect(mainText()).not.toContain('Program scurt')
})

test('an outage takes away what leads to an account, keeps the guide and the search, and ends by itself', async () => {
  const { bridge } = await open(
    '/auth/register',
    { cashDesk: 'La parter.' },
    { account: undefined, service: 'unreachable' },
  )
  await shows(/Acum nu puteți intra în cont.*La parter\./)
  await goTo('/ghid')
  await search('am vândut mașina')
  await press(/^Vând, am vândut/)
  await shows('Contractul de vânzare sau certificatul de casare')
  expect(document.querySelector('main ol a')).toBeNull()

  bridge.emit('terminal.serviceChanged', 'open')
  await stopsShowing('Acum nu puteți intra în cont')
  expect(document.querySelector('main ol a')).not.toBeNull()
})

test.each([
  ['2027-01-14', /până la 31 martie și 30 septembrie.*întregului an până la 31 martie/, /Bonificație.*-12,80\slei/],
  ['2027-04-14', /31 martie a trecut\. Urmează 30 septembrie.*bonificație a fost 31 martie/, /Majorări.*0,64\slei/],
])('on %s a citizen learns why the sum is what it is, and by when to pay', async (date, deadlines, part) => {
  await sandbox.setDate(date)
  const office = { calendar: { explanation: 'Cotele au crescut prin lege.' } }
  await open('/dashboard/main', office)
  await shows(deadlines)
  await goTo('/plati')
  await shows('Impozit pe mijloace de transport')
  expect(mainText()).toMatch(deadlines)

  const why = document.querySelector('[aria-description^="Impozit pe mijloace de transport"]')
  await press('De ce această sumă?', why.parentElement)
  const dialog = document.querySelector('[role="dialog"]')
  expect(dialog).toHaveTextContent(part)
  expect(dialog).toHaveTextContent(deadlines)
  expect(dialog).toHaveTextContent('Cotele au crescut prin lege.')
})

test('a bill is set beside what was paid for the same line last year', async () => {
  // The sandbox's past payments are dated from the day of its reset, 380 and 640 days back.
  const year = new Date(Date.now() - 380 * 86_400_000).getUTCFullYear()
  await sandbox.setDate(`${year + 1}-06-15`)
  await open('/anul-fiscal')
  await shows(/Anul trecut ați plătit, sub aceeași denumire: 550,00\slei/)
  expect(within('main section', 'AMENZI')).not.toHaveTextContent('Anul trecut')
})

test('a form that only the config and the backend know is found and filed', async () => {
  await sandbox.addForm({
    id: 40,
    title: 'Stupi',
    informatii: [section('Stupina', input('stupi', 'Câți stupi aveți'))],
  })
  const office = {
    forms: [
      { id: 40, title: 'Declararea stupilor' },
      { id: 25, withdrawn: true },
    ],
  }
  const { main } = await open('/dgitl-add-solicitare', office)
  await control('Declararea stupilor')
  expect(mainText()).not.toContain('audiență')
  expect((await main.call('forms.open', { formId: 25 })).failure.kind).toBe('not-found')

  await search('stupi')
  await stopsShowing('Declararea unui teren')
  await press('Declararea stupilor')
  await fill({ 'Câți stupi aveți': '12' })
  await continueTo('Verificați răspunsurile')
  await send()
  expect(await sandbox.forms()).toMatchObject([{ payload: { informatii: { stupi: '12' } } }])
})

test('a car is chosen among what the citizen owns, and its form, its confirmation and its slip name it', async () => {
  const { bridge } = await open('/bunurile-mele', { portalUrl: 'https://portal.example/', email: 'taxe@example.com' })
  await shows('Apartament cu 3 camere')
  await press('Cereți certificatul fiscal', within('main section', 'Dacia Logan'))
  await choose('Proprietar unic')
  await continueTo('Vehiculul')
  expect(await field('Marca')).toHaveValue('Dacia Logan')
  await fill({ 'Seria de șasiu': 'UU1LSDAEH12345678' })
  await continueTo('Actele atașate')
  await continueTo('Verificați răspunsurile')
  await send()
  await shows('Dacia Logan, UU1LSDAEH12345678')
  expect(mainText()).toContain('două zile lucrătoare')
  expect(mainText()).not.toContain('45 de zile')

  const [{ id }] = await bridge['requests.recent']({}).then(({ value }) => value)
  await shows('taxe@example.com')
  await press('Vezi confirmarea')
  expect(bridge['documents.confirmation'].mock.lastCall[0]).toMatchObject({
    about: ['Dacia Logan, UU1LSDAEH12345678'],
    followUp: { address: `https://portal.example/#/dgitl-view-solicitare/${id}` },
  })
})

test('a building’s certificate opens with that building ticked', async () => {
  await open('/bunurile-mele')
  await shows('Apartament cu 3 camere')
  await press('Cereți certificatul fiscal', within('main section', 'Apartament'))
  expect(await field(/Apartament/)).toBeChecked()
  expect(await field(/Dacia/)).not.toBeChecked()
})

test('answers that were begun for another car are replaced only after a question', async () => {
  await open('/dgitl-add-solicitare/6')
  await fill({ Marca: 'Aro', 'Seria de șasiu': 'UU1LSDAEH12345678' })
  await goTo('/bunurile-mele')
  await press('Scoateți-l din evidență')
  await closeAlert('Ați început deja acest formular', /^Da/)
  await heading('Vehiculul')
  expect(await field('Marca')).toHaveValue('Dacia Logan')
  expect(await field('Seria de șasiu')).toHaveValue('')
})
