// docs/backend-calls.md lists every call that the code makes, with its method and its effect.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { projectRoot } from '../../scripts/lib/process.js'
import * as account from '../../src/main/backend/account.ts'
import * as addresses from '../../src/main/backend/addresses.ts'
import { listAnnouncements } from '../../src/main/backend/announcements.ts'
import { Api } from '../../src/main/backend/api.ts'
import * as auth from '../../src/main/backend/auth.ts'
import * as certificate from '../../src/main/backend/certificate.ts'
import * as charges from '../../src/main/backend/charges.ts'
import { fetchDocument } from '../../src/main/backend/documents.ts'
import { uploadFile } from '../../src/main/backend/files.ts'
import * as unbilled from '../../src/main/backend/fines-and-fees.ts'
import * as forms from '../../src/main/backend/forms.ts'
import * as help from '../../src/main/backend/help.ts'
import { exportPathOf } from '../../src/main/backend/payment-history.ts'
import * as recovery from '../../src/main/backend/recovery.ts'
import * as registration from '../../src/main/backend/registration.ts'
import * as requests from '../../src/main/backend/requests.ts'
import { fetchStatement } from '../../src/main/backend/statement.ts'
import { configSchema } from '../../src/main/config/schema.ts'
import { fail, ok } from '../../src/shared/result.ts'

const read = (...path) => readFileSync(join(projectRoot, ...path), 'utf8')

/** Each row as `POST /api/a/* commit`, where `*` stands for a part of the path that varies. */
const documented = [...read('docs', 'backend-calls.md').matchAll(/^\| (GET|POST) `([^`?]+)[^|]*\| (\w+)/gm)].map(
  ([, method, path, effect]) => `${method} /api${path.replace(/\{\w+\}/g, '*')} ${effect.toLowerCase()}`,
)

async function makeEveryCall() {
  const made = new Set()
  const client = {
    async send({ method, path, effect }) {
      made.add(`${method} ${path.replace(/\?.*/, '').replace('persoanaFizica', '*')} ${effect}`)
      return fail('unreachable')
    },
  }
  const api = new Api(client, { freshToken: async () => ok('') }, new AbortController().signal)
  const id = '*'
  const person = { phone: '+40722000101', newPassword: {} }
  const { fines, fees } = configSchema.parse({ mode: 'kiosk', backend: 'sandbox' }).payments
  const payments = [
    charges.basketRequest([]),
    unbilled.fineRequest(fines, { amountBani: 1 }),
    unbilled.feeRequest(fees, { amountBani: 1 }),
  ]
  await Promise.all([
    ...['taxId', 'email'].map((by) => auth.requestToken(client, { by })),
    auth.refreshToken(client, ''),
    ...[recovery.sendResetCode, recovery.resendResetCode, recovery.verifyResetCode].map((step) => step(api, {})),
    recovery.resetPassword(api, {}, {}, {}),
    ...[registration.checkTaxId, registration.checkPin, registration.requestPin].map((step) => step(api, '1')),
    ...[registration.resendCode, registration.confirmCode].map((step) => step(api, {})),
    registration.register(api, '1', person, []),
    registration.activate(api, { taxId: '1' }, person),
    ...[true, false].map((isSignedIn) => help.sendSupportRequest(api, person, [], isSignedIn)),
    ...[help.fetchFaqs, listAnnouncements, uploadFile, account.readCitizen].map((call) => call(api)),
    account.updateProfile(api, person),
    account.changePassword(api, ''),
    ...[{}, { id }].map((address) => addresses.saveAddress(api, address)),
    ...[addresses.listAddresses, requests.listRequests, certificate.readTaxRoll].map((call) => call(api)),
    ...[addresses.deleteAddress, requests.openRequest, requests.fetchRequestDocument].map((call) => call(api, id)),
    requests.sendReply(api, id, '', []),
    forms.fetchForm(api, id, 'person'),
    forms.storeForm(api, {}),
    certificate.requestCertificate(api, { matricole: [] }, {}),
    ...[fetchStatement, charges.fetchCards, charges.removeCard].map((call) => call(api, id)),
    fetchDocument(api, exportPathOf({ exportId: id })),
    ...[unbilled.fetchFineKinds, unbilled.findFine].map((call) => call(api, fines, {})),
    ...[unbilled.fetchFeeKinds, unbilled.fetchFeesPaid].map((call) => call(api, fees, '1')),
    ...payments.flatMap((payment) => [charges.requestLink(api, payment), charges.chargeSavedCard(api, payment, id)]),
  ])
  return [...made]
}

test('each row has the method and the effect that the code gives its call', async () => {
  expect(documented.toSorted()).toEqual((await makeEveryCall()).sort())
})

test('no path in the code is missing from the page', () => {
  const folder = ['src', 'main', 'backend']
  const code = readdirSync(join(projectRoot, ...folder)).map((file) => read(...folder, file))
  const paths = code.join('').match(/(?<=['`])\/api\/[\w/-]+/g)
  expect(paths.length).toBeGreaterThan(30)
  expect(paths.filter((path) => !documented.some((row) => row.includes(` ${path}`)))).toEqual([])
})
