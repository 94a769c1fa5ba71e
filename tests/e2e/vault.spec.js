import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { accounts, expect, test as base } from 'dgitl-kiosk/testing'
import { startKeyring } from '../support/keyring.js'

const COUNTER = { mode: 'counter' }
/** Every JWT begins so. */
const TOKEN_START = 'eyJhbGci'

const test = base.extend({
  async keyring({ folder }, use) {
    const keyring = await startKeyring(folder)
    await use(keyring.launchOptions)
    keyring.stop()
  },
})

const vaultOf = ({ profile }) => join(profile, 'vault.json')

async function signInRemembered(kiosk) {
  await kiosk.field('Ține-mă autentificat').check()
  await kiosk.signIn(accounts.debtor)
}

function everythingIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name))
  const files = paths.filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
  return files.map((path) => readFileSync(path, 'latin1')).join('\n')
}

test('a counter restores a remembered visit, renews its token, and forgets it at logout', async ({
  launch,
  keyring,
  sandbox,
}) => {
  const first = await launch(COUNTER, keyring)
  await signInRemembered(first)

  const stored = JSON.parse(readFileSync(vaultOf(first), 'utf8'))
  const token = await first.app.evaluate(
    ({ safeStorage }, encrypted) => safeStorage.decryptString(Buffer.from(encrypted, 'base64')),
    stored['dgitl-web-app-token'],
  )
  expect(token).toContain(TOKEN_START)
  expect(stored).toMatchObject({ version: 1, 'dgitl-web-app-user': expect.any(String) })

  const seenByPage = await first.page.evaluate(async () => {
    const answers = [await window.dgitl['terminal.start'](), await window.dgitl['session.current']()]
    return JSON.stringify([answers, localStorage, sessionStorage, document.documentElement.outerHTML])
  })
  expect(seenByPage).toContain(accounts.debtor.identifier)
  expect(seenByPage).not.toContain(TOKEN_START)
  await first.app.close()
  for (const secret of [TOKEN_START, btoa(token).slice(0, 24), accounts.debtor.identifier, accounts.debtor.email]) {
    expect(everythingIn(first.profile).includes(secret), secret).toBe(false)
  }

  const second = await launch(COUNTER, keyring)
  await expect(second.page.getByRole('banner')).toContainText('Popescu Ștefan')
  expect(await sandbox.calls('/api/refresh-login')).toHaveLength(0)
  await second.app.close()

  await sandbox.settings({ clockOffsetSeconds: (await sandbox.settings({})).tokenLifetimeSeconds + 5 })
  const third = await launch(COUNTER, keyring)
  await expect(third.page.getByRole('banner')).toContainText('Popescu Ștefan')
  expect(await sandbox.calls('/api/refresh-login')).toMatchObject([{ body: { token } }])
  await third.signOut()
  expect(existsSync(vaultOf(third))).toBe(false)
})

test('nothing is restored when not asked for, idled out, undecryptable, or on a kiosk', async ({ launch, keyring }) => {
  const unticked = await launch(COUNTER, keyring)
  await unticked.signIn(accounts.debtor)
  expect(existsSync(vaultOf(unticked))).toBe(false)
  await unticked.signOut()
  await signInRemembered(unticked)
  await unticked.app.close()
  const saved = JSON.parse(readFileSync(vaultOf(unticked), 'utf8'))

  for (const [config, vault] of [
    [COUNTER, { ...saved, lastActivityMs: Date.now() - 901_000 }],
    [COUNTER, { ...saved, 'dgitl-web-app-token': btoa('v11 not ours') }],
    [{ mode: 'kiosk' }, saved],
  ]) {
    writeFileSync(vaultOf(unticked), JSON.stringify(vault))
    const restarted = await launch(config, keyring)
    await expect(restarted.field('CNP sau CUI')).toBeVisible()
    await expect(restarted.field('Ține-mă autentificat')).toHaveCount(config === COUNTER ? 1 : 0)
    expect(existsSync(vaultOf(restarted))).toBe(false)
    await restarted.app.close()
  }
})

test('with no keyring, people still sign in and nothing is stored', async ({ launch }) => {
  const counter = await launch(COUNTER, { args: ['--password-store=basic'] })
  await signInRemembered(counter)
  expect(existsSync(vaultOf(counter))).toBe(false)
})
