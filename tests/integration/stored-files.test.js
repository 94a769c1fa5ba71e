import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createPreferencesStore } from '../../src/main/config/preferences-store.ts'
import { scratchFolder, startMain, useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

const sandbox = useSandbox()
const preferencesOf = (main) => createPreferencesStore(main.config, main.file('settings'))

test.each([
  ['empty', ''],
  ['cut off', '{"version": 1, "dgitl-web-app-tok'],
  ['zero-filled', Buffer.alloc(4096)],
  ['of another shape', '[null]'],
])('a vault and settings that are %s stop nothing', async (_name, content) => {
  const profileFolder = scratchFolder()
  for (const name of ['vault.json', 'settings.json']) writeFileSync(join(profileFolder, name), content)
  const main = await startMain(sandbox, { profileFolder, config: { mode: 'counter' } })
  expect((await main.signIn(accounts.debtor, true)).kind).toBe('signed-in')

  const preferences = preferencesOf(main)
  const defaults = await preferences.load()
  expect(defaults.language).toBe('ro')
  await preferences.save({ ...defaults, language: 'en' })
  expect((await preferences.load()).language).toBe('en')
})

test.each([
  ['counter', 'green'],
  ['kiosk', 'default'],
])('after a restart a %s shows the %s header', async (mode, expected) => {
  const options = { profileFolder: scratchFolder(), config: { mode } }
  const before = preferencesOf(await startMain(sandbox, options))
  await before.save({ ...(await before.load()), headerScheme: 'green' })
  expect((await preferencesOf(await startMain(sandbox, options)).load()).headerScheme).toBe(expected)
})
