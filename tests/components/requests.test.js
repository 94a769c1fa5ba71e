import { screen, waitFor } from '@testing-library/react'
import { expect, test } from 'vitest'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { openPortal } from './support/portal.js'
import {
  attach,
  closeAlert,
  control,
  errorSummary,
  field,
  fill,
  heading,
  press,
  reply,
  search,
  shows,
  submit,
} from './support/steps.js'

const LIST = '/dgitl-solicitari'
const SAVE_MESSAGE = '/api/dgitl/solicitare-save-message'
const account = accounts.debtor
const sandbox = useSandbox()

const rows = () => [...document.querySelectorAll('main a')].filter((link) => /Nr\. /.test(link.textContent))
const hasRows = (count) => waitFor(() => expect(rows()).toHaveLength(count))

async function openFirstRequest() {
  await shows(/Nr\. /)
  await press(rows()[0].textContent)
  await field('Mesaj')
}

test('home loads part by part, and a link in the news closes the drawer', async () => {
  await sandbox.addRequests(account, 3)
  await sandbox.fault({ path: '/api/get-taxes', kind: 'error', times: 1, messages: ['Evidența nu răspunde.'] })
  const { user } = await openPortal(sandbox, '/dashboard/main', { account })
  await shows('Evidența nu răspunde.')
  await hasRows(3)
  await heading(/Bonificație/)
  await press('Încearcă din nou')
  await shows(/1\.635,56\slei/)

  await press('Noutăți')
  const drawer = (await heading(/Bonificație/)).closest('[role="dialog"]')
  await user.click(await waitFor(() => drawer.querySelector('a') ?? expect.unreachable()))
  await control('Înapoi la listă')
  expect(drawer).not.toBeInTheDocument()
})

test('the list is paged, filtered and searched, and is taken up where it was left', async () => {
  await sandbox.addRequests(account, 23)
  await openPortal(sandbox, LIST, { account })
  await shows('25 de solicitări')
  await hasRows(10)
  await press('Pagina următoare')
  await press('Pagina următoare')
  await hasRows(5)
  await fill({ Stare: 'În lucru' })
  await hasRows(7)
  await search('FISCALA rectificarea')
  expect(rows()[0]).toHaveTextContent('Rectificarea datelor din evidența fiscală')
  await openFirstRequest()
  await press('Înapoi la listă')
  expect(await screen.findByDisplayValue('FISCALA rectificarea')).toBeInTheDocument()
})

test('a request that is not there, and rows with gaps or markup, are shown plainly', async () => {
  await openPortal(sandbox, '/dgitl-view-solicitare/999999', { account })
  expect(await errorSummary()).toHaveTextContent('nu a fost găsită în contul dumneavoastră')
  await sandbox.fault(
    reply('/api/dgitl/solicitari-list', [
      { id_cerere: 1, reg_numar: 7, subject: '<i>Teren</i>', status_msg: 'Nouă', status_color: 'navy', created: 1e9 },
      { id_cerere: 8, reg_numar: null, subject: null, status_msg: null, status_color: 'url(x)', created: null },
    ]),
  )
  await press('Solicitările mele')
  await hasRows(2)
  expect(rows().map((row) => row.textContent)).toEqual([
    'Nr. 7<i>Teren</i>depusă la 09/09/2001 · cod intern 1Nouă',
    'Nr. 8SolicitareStare necunoscută',
  ])
})

test('a reply with a file stays text, and survives a failure', async () => {
  const typed = 'Suprafața: a < b & <b>nu</b> este 70'
  await openPortal(sandbox, LIST, { account })
  await openFirstRequest()
  await fill({ Mesaj: typed })
  await attach(/Document atașat/, 'schiță.pdf')
  await sandbox.fault({
    path: SAVE_MESSAGE,
    kind: 'error',
    status: 400,
    times: 1,
    messages: ['Registratura este închisă.'],
  })
  await submit()
  await closeAlert('Registratura este închisă.')
  await submit()
  const sent = await screen.findByText(typed, { ignore: 'textarea' })
  await control('Deschide schiță.pdf', sent.closest('li'))
  expect(await field('Mesaj')).toHaveValue('')
  expect(screen.queryByLabelText('Șterge schiță.pdf')).toBeNull()
})

test('an unsent reply outlives a look at the list', async () => {
  await openPortal(sandbox, LIST, { account })
  await openFirstRequest()
  await fill({ Mesaj: 'Revin cu o întrebare.' })
  await press('Înapoi la listă')
  await heading('Solicitările mele')
  await openFirstRequest()
  expect(await field('Mesaj')).toHaveValue('Revin cu o întrebare.')
})
