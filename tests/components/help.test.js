import { screen } from '@testing-library/react'
import { paddedTo, samplePdf, samplePng } from '../support/sample-files.js'
import { expect, test } from 'vitest'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { openPortal } from './support/portal.js'
import {
  attach,
  chooseFile,
  closeAlert,
  closeToast,
  control,
  field,
  fill,
  heading,
  pageText,
  press,
  reply,
  shows,
  stopsShowing,
  submit,
} from './support/steps.js'

const FAQS = '/api/getFAQPageSlug/'
const UPLOAD = '/api/upload-file-register'
const UPLOAD_FAILED = 'Ne pare rău, dar fișierul selectat nu a putut fi încărcat. Vă rugăm să încercați din nou!'
const FILES = /Documente/
const REMARKS = 'Mi-am schimbat numărul de telefon.'
const sandbox = useSandbox()

async function openFilledForm() {
  const page = await openPortal(sandbox, '/auth/login')
  await press('Suport online')
  await press('Completează solicitarea online')
  const { lastName, firstName, phone, email } = accounts.clear
  await fill({ Nume: lastName, Prenume: firstName, Telefon: phone, Email: email, Observații: REMARKS })
  return page
}

test('questions that fail to load can be tried again, and an empty list says so', async () => {
  await sandbox.fault({ path: FAQS, kind: 'dropBefore' })
  await openPortal(sandbox, '/auth/login')
  await press('Întrebări frecvente')
  await closeAlert(
    'Am întâmpinat o problemă în procesarea informațiilor dumneavoastră. Vă rugăm să încercați din nou sau să reveniți mai târziu.',
  )
  await sandbox.clearFaults()
  await sandbox.fault(reply(FAQS, []))
  await press('Încearcă din nou')
  await shows('Nu există înregistrări')
})

test('with no questions, support opens on its form, which says what is missing', async () => {
  await sandbox.fault(reply(FAQS, []))
  await openPortal(sandbox, '/auth/login')
  await press('Suport online')
  await shows('se închid fără soluționare')
  expect(pageText()).not.toContain('Înapoi la întrebări')
  const send = await control('Trimite solicitarea')
  expect(send).toHaveAttribute('aria-disabled', 'true')
  expect(send).toHaveAccessibleDescription(/Nume, Prenume, Telefon, Email, Observații/)
  await fill({ Email: 'ioana@' })
  await submit()
  await shows('Email invalid')
  expect(await screen.findAllByText('Câmp obligatoriu')).toHaveLength(4)
})

test('bad files and failed uploads lose nothing', async () => {
  await openFilledForm()
  for (const [bytes, reason] of [
    [Buffer.alloc(0), 'Fișierul este gol'],
    [Buffer.from('doar text'), 'nu este o imagine'],
    [paddedTo(samplePdf(), 100 * 1024 * 1024 + 1), 'peste 100 MB'],
  ]) {
    await chooseFile(FILES, 'act.pdf', bytes)
    await closeAlert(reason)
  }
  expect(await sandbox.calls(UPLOAD)).toEqual([])

  await sandbox.fault({ path: UPLOAD, kind: 'dropBefore', times: 1 })
  await chooseFile(FILES, 'act.pdf')
  await closeToast(UPLOAD_FAILED)
  await sandbox.fault({ path: UPLOAD, kind: 'error', times: 1 })
  await chooseFile(FILES, 'act.pdf')
  await closeAlert(UPLOAD_FAILED)
  expect(await field('Observații')).toHaveValue(REMARKS)
})

test('Enter does not send the request ahead of its file', async () => {
  const { user, bridge } = await openFilledForm()
  const upload = Promise.withResolvers()
  bridge['attachments.upload'].mockReturnValue(upload.promise)
  await chooseFile(FILES, 'act.pdf')
  await shows('Vă rugăm așteptați!')
  await user.type(await field('Telefon'), '{Enter}')
  upload.resolve({ ok: false, failure: { kind: 'cancelled' } })
  await stopsShowing('Vă rugăm așteptați!')
  expect(bridge['help.sendRequest']).not.toHaveBeenCalled()
})

test('a request keeps its files through a look at the questions and Escape, and ends on "Am terminat"', async () => {
  const { user, bridge } = await openFilledForm()
  const names = ['Carte de identitate Ștefănuț.PNG', 'dovadă.pdf']
  await attach(FILES, names[0], samplePng())
  await closeToast('Fișierul dumneavoastră a fost adăugat cu succes.')
  await attach(FILES, 'greșit.pdf')
  await attach(FILES, names[1])
  await press('Șterge greșit.pdf')
  await press('Înapoi la întrebări')
  await press('Completează solicitarea online')
  await user.keyboard('{Escape}')
  await closeAlert('se va pierde', 'Nu, păstrează')
  await submit()

  await heading('Succes')
  const [{ id, payload }] = await sandbox.tickets()
  await shows(new RegExp(`cu numărul ${id}/[\\d.-]+ a fost trimisă cu succes`))
  expect(payload).toMatchObject({ nume: 'Dumitrescu', observatii: REMARKS })
  expect(payload.files.documente_fotografii.map((file) => file.original_name)).toEqual(names)
  expect(JSON.parse(payload.documente_fotografii_source)).toEqual(payload.files.documente_fotografii)
  expect(document.querySelector('[role="dialog"]')).toBeNull()
  await press('Am terminat')
  expect(bridge['visit.end']).toHaveBeenCalled()
})

test('signed in, it is prefilled; after a lost answer it is not sent again unasked', async () => {
  await openPortal(sandbox, '/setari', { account: accounts.debtor })
  await press('Suport online')
  expect(await field('Email')).toHaveValue(accounts.debtor.email)
  await fill({ Observații: 'Nu primesc emailuri.' })
  await sandbox.fault({ path: '/api/dgitl/suport-online', kind: 'dropAfter', times: 1 })
  await submit()
  await closeAlert('Este posibil ca solicitarea să fi fost înregistrată')
  await shows('Trimiterea anterioară este neconfirmată')
  expect(await field('Observații')).toHaveValue('Nu primesc emailuri.')
  await submit()
  await closeAlert('Trimiteți din nou?', 'Renunță')
  expect((await sandbox.tickets()).map(({ account }) => account)).toEqual([accounts.debtor.identifier])
})
