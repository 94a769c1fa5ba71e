// Lists as a PHP backend really sends them, or does not.
import { expect, test } from 'vitest'
import { listAddresses } from '../../src/main/backend/addresses.ts'
import { listAnnouncements } from '../../src/main/backend/announcements.ts'
import { readTaxRoll } from '../../src/main/backend/certificate.ts'
import { fetchForm } from '../../src/main/backend/forms.ts'
import { fetchFaqs } from '../../src/main/backend/help.ts'
import { listRequests, openRequest } from '../../src/main/backend/requests.ts'
import { startMain, useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

const sandbox = useSandbox()

async function signedInApi() {
  const main = await startMain(sandbox)
  await main.signIn(accounts.debtor)
  return main.visits.current.api
}

test('a bad row in every list changes nothing that is read', async () => {
  const api = await signedInApi()
  const [{ id }] = (await listRequests(api)).value
  const lists = [listAddresses, listAnnouncements, readTaxRoll, fetchFaqs, listRequests]
  const readAll = () =>
    Promise.all([...lists.map((list) => list(api)), openRequest(api, id), fetchForm(api, 4, 'person')])
  const clean = await readAll()
  expect(clean.filter(({ ok, value }) => !ok || value.length === 0)).toEqual([])
  await sandbox.fault({ path: '/api/', kind: 'badRow' })
  expect(await readAll()).toEqual(clean)
})

test.each([
  { kind: 'laravel', status: 404 },
  { kind: 'laravel', status: 405 },
  { kind: 'html', status: 404 },
  { kind: 'html', status: 200 },
  { kind: 'error', status: 404 },
])('announcements and questions that meet %j are none, and not an error', async (fault) => {
  const api = await signedInApi()
  await sandbox.fault({ path: '/api/', ...fault })
  for (const list of [listAnnouncements, fetchFaqs]) expect(await list(api)).toEqual({ ok: true, value: [] })
  expect((await listRequests(api)).ok).toBe(false)
})
