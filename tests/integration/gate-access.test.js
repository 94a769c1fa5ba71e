import { expect, test } from 'vitest'
import { staffAccess } from '../../src/main/staff/access.ts'
import { contract } from '../../src/shared/contract/index.ts'
import { startMain, useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

// Who may call what, written out apart from the contract, so that opening a method to more people takes a change here
// too. Every method that is not listed is for a signed-in citizen alone.
const FOR_ANYONE = {
  attachments: ['cancel', 'join', 'open', 'openJoined', 'progress', 'thumbnail', 'turn', 'upload', 'warmUp'],
  counter: ['cancelStep', 'moveOn'],
  demo: ['advance', 'overview'],
  documents: ['print', 'printerState', 'read', 'save'],
  guide: ['errands', 'office', 'sheet'],
  help: ['faqs', 'sendRequest'],
  legal: ['text'],
  sending: ['repeat'],
  session: ['current'],
  sources: [
    'attachFromStick',
    'attachPages',
    'listStick',
    'scan',
    'scannerFeeds',
    'scannerReady',
    'stickThumbnail',
    'stopScan',
  ],
  speech: ['say', 'setFarewell', 'stop'],
  terminal: ['ready', 'savePreferences', 'start'],
  visit: ['end', 'extend', 'setFinished', 'touch'],
}
const FOR_THE_SIGNED_OUT = {
  recovery: ['resendCode', 'setPassword', 'signIn', 'start', 'verifyCode'],
  registration: ['activate', 'checkPin', 'checkTaxId', 'confirmCode', 'register', 'requestPin', 'resendCode'],
  session: ['signIn'],
  staff: ['pinPolicy', 'unlock'],
}
const FOR_STAFF = {
  staff: [
    'checkBackend',
    'exit',
    'notices',
    'overview',
    'postNotice',
    'printTestPage',
    'removeNotice',
    'restart',
    'selfCheck',
    'setClosed',
  ],
}

// The portal is refused this whoever is signed in. citizen-side.test.js has what the citizen's window may call.
const NOT_THE_PORTALS = 'citizenSide.answer'
const methods = Object.keys(contract).filter((name) => name !== NOT_THE_PORTALS)

const namesIn = (areas) => Object.entries(areas).flatMap(([area, names]) => names.map((name) => `${area}.${name}`))
const [anyone, signedOut, staff] = [FOR_ANYONE, FOR_THE_SIGNED_OUT, FOR_STAFF].map(namesIn)
const citizen = methods.filter((name) => ![...anyone, ...signedOut, ...staff].includes(name))

const sandbox = useSandbox()

/** The gate checks access before input. No method takes `null`, so `invalid-input` shows that the caller was let in. */
const LET_IN = 'invalid-input'

async function answersOf(main) {
  const answers = {}
  for (const name of methods) answers[name] = (await main.call(name, null)).failure?.kind
  return answers
}

const each = (names, answer) => Object.fromEntries(names.map((name) => [name, answer]))

test('a visitor is refused every method that is for citizens or staff', async () => {
  const main = await startMain(sandbox)
  expect(await answersOf(main)).toEqual({
    ...each([...anyone, ...signedOut], LET_IN),
    ...each(citizen, 'signed-out'),
    ...each(staff, 'forbidden'),
  })
  expect(await sandbox.calls('/api')).toEqual([])
})

test('a citizen is refused what is for visitors or staff', async () => {
  const main = await startMain(sandbox)
  await main.signIn(accounts.debtor)
  expect(await answersOf(main)).toEqual({
    ...each([...anyone, ...citizen], LET_IN),
    ...each([...signedOut, ...staff], 'forbidden'),
  })
})

test("the staff's PIN opens the panel's methods, and no citizen's", async () => {
  const main = await startMain(sandbox)
  staffAccess(main.visits.current).granted = true
  expect(await answersOf(main)).toEqual({
    ...each([...anyone, ...signedOut, ...staff], LET_IN),
    ...each(citizen, 'signed-out'),
  })
})
