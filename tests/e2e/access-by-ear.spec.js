// A whole visit by someone who cannot see. Nothing here looks at the page: no locator, and no control's place.
import { accounts, expect, test } from 'dgitl-kiosk/testing'
import { gesturesOn, keypadOn, listenerWith, openEar } from '../support/ear.js'
import { LANDSCAPE } from '../support/sweep.js'

const { debtor } = accounts
const OWED = /1635 de lei și 56 de bani/

async function byGestures(kiosk, ear) {
  const hands = await gesturesOn(kiosk)
  await hands.holdTwoFingers(() => ear.hear(/Glisați un deget/))
  return hands
}

async function byFiveKeys(kiosk, ear) {
  const hands = keypadOn(kiosk)
  await hands.move('right')
  await ear.hear(/Săgeata dreapta/)
  return hands
}

for (const [way, start] of [
  ['gestures', byGestures],
  ['five keys', byFiveKeys],
]) {
  test(`by ear and ${way}: signing in, a payment, a certificate and signing out`, async ({
    launch,
    sandbox,
    folder,
  }) => {
    test.slow()
    const ear = openEar(folder)
    const kiosk = await launch({ locked: true }, { env: ear.env, trace: false })
    await kiosk.resize(...LANDSCAPE)
    const { hear, choose, fill } = listenerWith(ear, await start(kiosk, ear))

    await choose(/căști\. buton/, /întuneca/)
    await choose(/^Întunecă.*buton/, /titlu/)
    await fill('CNP sau CUI', debtor.identifier)
    await fill('Parolă', debtor.password)
    await choose(/^Intră în cont\. buton/, new RegExp(`${debtor.firstName}.*titlu`))
    await hear(OWED)

    await choose(/^Plătește taxe și impozite\. buton/, /casetă\. bifat/, 'left')
    await choose(/^Continuă.*buton/, /cardul salvat.*variantă/)
    await choose(/cardul salvat.*variantă/, /\. bifat/)
    await fill('Parolă', debtor.password)
    await choose(/^Plătește.*lei.*buton/, /Plata a fost efectuată.*titlu/)
    await hear(OWED)
    await hear(/Referință/)
    expect(await sandbox.ledger()).toMatchObject([{ totalBani: 1635_56, via: 'savedCard' }])

    await choose(/dovada de plată\. buton/i, /Referință/)
    await choose(/^Închide.*buton/, /dovada de plată/i)

    await choose(/^Adaugă solicitare\. buton/, /^Certificat de atestare fiscală.*buton/, 'left')
    await choose(/^Certificat de atestare fiscală.*buton/, /casetă\. nebifat/)
    await choose(/casetă\. nebifat/, /\. bifat/)
    await choose(/^Continuă.*buton/, /Vânzare\. variantă/)
    await choose(/Vânzare\. variantă/, /\. bifat/)
    await choose(/^Continuă.*buton/, /^Trimite.*buton/)
    const confirmation = await choose(/^Trimite.*buton/, /\b\d{6}\b/)
    await hear(/Solicitant: Popescu/)
    const [filed, ...others] = await sandbox.certificates()
    expect(others).toEqual([])
    // The sandbox numbers its register in this way.
    expect(confirmation).toContain(String(250_000 + 3 * filed.requestId))

    await choose(/^Deconectare\. buton/, /Ați ieșit din cont/, 'left')
  })
}
