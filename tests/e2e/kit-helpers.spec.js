// The QA kit's helpers where they have the least to go by: in English, on a locked kiosk and on two displays.
import { accounts, expect, formParts, IDLE, test } from 'dgitl-kiosk/testing'
import { samplePdf } from '../support/sample-files.js'

const { branches, input, paper, section, select } = formParts

test('a whole visit in English on a locked kiosk', async ({ launch, sandbox, stick }) => {
  await sandbox.addForm({
    id: 25,
    title: 'Stupina',
    informatii: [
      section('Stupina', select('specie', 'Specia', ['Albine', 'Bondari'])),
      branches('specie', { 1: [section(null, input('stupi', 'Stupi', { type: 'number' }))] }),
    ],
    documente: [paper('carnet', 'Carnetul')],
  })
  const citizen = await sandbox.addCitizen({ debts: [{ description: 'Impozit', currentBani: 75_00 }] })
  // With a trace, as QA's runs have one.
  const kiosk = await launch({ locked: true, language: 'en', firstSignIn: 'email' }, { trace: true })
  await kiosk.fill(kiosk.field('Password'), 'Ță 1!')
  await kiosk.signIn(citizen)

  await expect(kiosk.fillForm(25, { Specia: 'Albine' })).rejects.toThrow(/The form refused:\s+Stupi/)
  const answers = { Specia: 'Albine', Stupi: 12, Carnetul: { name: 'carnet.pdf', bytes: samplePdf() } }
  const number = await kiosk.fileForm(25, answers)
  const [{ payload }] = await sandbox.forms()
  expect(payload).toMatchObject({ informatii: { specie: '1' }, files: { carnet: [{ original_name: 'carnet.pdf' }] } })
  await sandbox.answerRequest(number, { status: 'Respinsă' })
  stick.pull()

  await kiosk.payByCard({ threeDSecure: 'confirm' })
  expect(await sandbox.ledger()).toMatchObject([{ totalBani: 75_00 }])
  await expect(kiosk).toBeAccessible()
  await kiosk.page.getByRole('main').evaluate((main) => main.append(document.createElement('button')))
  await expect(expect(kiosk).toBeAccessible()).rejects.toThrow('button-name')

  await expect(expect(kiosk).toHaveNothingLeftOf(citizen)).rejects.toThrow(`"${citizen.lastName}" in page`)
  await kiosk.signOut()
  await expect(kiosk).toHaveNothingLeftOf(citizen, 'carnet.pdf')
})

test('skipping time ends a visit after a finished job, and brings the next day', async ({ launch, sandbox }) => {
  await sandbox.setDate('2027-03-31')
  const citizen = await sandbox.addCitizen({
    assets: [{ kind: 'land', description: 'Livadă' }],
    debts: [{ description: 'Impozit', yearly: true, currentBani: 1000_00 }],
  })
  const kiosk = await launch()
  const main = kiosk.page.getByRole('main')
  await kiosk.signIn(citizen)
  await expect(main).toContainText('900,00 lei')
  await kiosk.fileForm(1, { Scop: 'Vânzare' })
  expect(await sandbox.certificates()).toHaveLength(1)
  await kiosk.untilNextVisit(() => kiosk.skipTime(IDLE.warnAfterSeconds))

  await kiosk.skipTime(24 * 3600)
  await kiosk.signIn(citizen)
  await expect(main).toContainText('1.005,00 lei')
  expect(kiosk.spoken()).toEqual([])
  await kiosk.page.keyboard.press('F2')
  await expect.poll(() => kiosk.spoken().join(' ')).toContain('Citirea cu voce este pornită')
})

test("a counter's sign-in takes the password on the citizen's display", async ({ counter: { clerk, citizen } }) => {
  await clerk.signIn(accounts.debtor)
  await expect(clerk).toHaveNothingLeftOf(accounts.debtor.password)
  await expect(clerk).toBeAccessible()
  await clerk.signOut()
  await expect(citizen).toHaveNothingLeftOf(accounts.debtor)
})
