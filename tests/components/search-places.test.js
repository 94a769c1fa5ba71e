// The search leads to the terminal's own screens, and through the sign-in only where an account is needed.
import { expect, test } from 'vitest'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { openPortal } from './support/portal.js'
import { control, field, heading, mainText, press, search } from './support/steps.js'

const sandbox = useSandbox()

test('a visitor needs no sign-in to get into an account, pay a fine or ask for support', async () => {
  await openPortal(sandbox, '/ghid')
  for (const [query, title, route] of [
    ['am uitat parola', /^Am uitat parola/, '/auth/recuperare-parola'],
    ['vreau să-mi fac cont', /^Cont nou/, '/auth/register'],
    ['pin', /^Activarea contului/, '/auth/inregistrare'],
    ['plătesc o amendă', /^Plata unei amenzi/, '/informatii'],
    ['termene', /^De ce această sumă/, '/anul-fiscal'],
    ['bunurile mele', /^Bunurile mele/, '/auth/login'],
  ]) {
    await search(query)
    expect(await control(title)).toHaveAttribute('href', `#${route}`)
  }
  await search('ajutor')
  await press(/^Suport onlineNu puteți/)
  await control('Completează solicitarea online')
})

test('a citizen is led to the form for a fine, and not to recovery', async () => {
  await openPortal(sandbox, '/ghid', { account: accounts.debtor, config: { payments: { fines: { enabled: true } } } })
  await search('am uitat parola')
  await control(/Parola, telefonul/)
  expect(mainText()).not.toContain('Am uitat parola')
  await search('plătesc o amendă')
  await press(/^Plata unei amenziCu cardul/)
  await heading('Plata unei amenzi')
  await field('Seria procesului-verbal')
})
