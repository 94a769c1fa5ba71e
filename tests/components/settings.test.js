import { fireEvent } from '@testing-library/react'
import { expect, test } from 'vitest'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { openPortal } from './support/portal.js'
import { choose, field, fill, heading, pageText, press, shows, submit } from './support/steps.js'

const account = accounts.clear
const sandbox = useSandbox()
const openSettings = () => openPortal(sandbox, '/setari', { account })

test('a kiosk hides the CNP until it is asked for', async () => {
  await openSettings()
  expect(pageText()).not.toContain(account.identifier)
  await press('Arată CNP-ul')
  await shows(account.identifier)
})

test('a name changes without the password; an email or a phone needs it', async () => {
  await openSettings()
  await press('Modifică datele')
  await fill({ Nume: 'Țăranu' })
  expect(pageText()).not.toContain('Parola actuală')
  await submit()
  await shows('Țăranu Ioana')
  expect(document.querySelector('header')).toHaveTextContent('Țăranu Ioana')

  await press('Modifică datele')
  await fill({ Email: 'ioana@example.org', Telefon: '0733 111 222', 'Parola actuală': 'nu-este-ea' })
  await submit()
  await shows('Parola nu este corectă.')
  await fill({ 'Parola actuală': account.password })
  await submit()
  await shows(/ioana@example\.org.*\+40733111222/)
})

test('a password that was sent cannot be shown, though one typed afresh can', async () => {
  await openSettings()
  await press('Modifică datele')
  await fill({ Email: accounts.debtor.email, 'Parola actuală': 'nu-este-ea' })
  await press('Arată parola')
  await submit()
  await shows('Parola nu este corectă.')
  const password = await field('Parola actuală')
  await expect.poll(() => password.type).toBe('password')

  await fill({ 'Parola actuală': 'nici aceasta' })
  await press('Arată parola')
  expect([password.type, password.value]).toEqual(['text', 'nici aceasta'])
  await submit()
  await press('Arată parola')
  expect(password).toHaveValue('')

  fireEvent.input(password, { target: { value: 'nici aceasta' }, inputType: 'historyUndo' })
  expect(password.type).toBe('password')
  await press('Arată parola')
  expect(password).toHaveValue('')
})

test('the password changes once both new ones match', async () => {
  const { main } = await openSettings()
  await press('Schimbă parola')
  await fill({ 'Parola actuală': account.password, 'Parola nouă': 'Alta parolă 9', 'Confirmă parola': 'Alta parolă 8' })
  await submit()
  await shows('Parolele nu coincid')
  await fill({ 'Confirmă parola': 'Alta parolă 9' })
  await submit()
  await shows('Parola a fost schimbată.')
  await main.call('visit.end')
  await main.signIn({ ...account, password: 'Alta parolă 9' })
})

test('an address is added, changed, and deleted only after a yes', async () => {
  await openSettings()
  await press('Adaugă o adresă')
  await fill({ 'Sector (opțional)': 'Sector 3', Stradă: 'Strada Plopilor', Număr: '7' })
  await submit()
  await shows('Strada Plopilor nr. 7, Sector 3, București')
  await press('Modifică')
  await fill({ Județ: 'Brașov' })
  expect(await field('Localitate')).toHaveValue('')
  await fill({ Localitate: 'Râșnov', Număr: '9A' })
  await submit()
  await shows('Strada Plopilor nr. 9A, Râșnov, jud. Brașov')
  await press('Șterge')
  await press('Renunță')
  expect(await sandbox.calls('/api/cetatean/address/delete')).toEqual([])
  await press('Șterge')
  await press('Șterge adresa')
  await shows('Nu aveți încă o adresă de domiciliu')
})

test('the language and the colours change at once, and are saved', async () => {
  const { bridge } = await openSettings()
  await choose('Verde', document.querySelector('main [role="radiogroup"]:has([value="green"])'))
  await choose('English')
  await heading('Settings')
  const saved = expect.objectContaining({ language: 'en', headerScheme: 'green' })
  expect(bridge['terminal.savePreferences']).toHaveBeenLastCalledWith(saved)
})
