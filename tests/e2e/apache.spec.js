// The app against Debian's Apache and PHP-FPM over TLS, with the sandbox behind them.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { accounts, expect, test as base } from 'dgitl-kiosk/testing'
import { projectRoot } from '../../scripts/lib/process.js'
import { startApache } from '../support/apache.js'
import { payEverythingDue } from '../support/steps/payments.js'
import { fileVehicleDeclaration } from '../support/steps/requests.js'

const test = base.extend({
  /** The config's `backend` for an Apache of this test's own. */
  async backend({ sandbox }, use) {
    const { url, caFile, stop } = await startApache(sandbox.url)
    await use({ url, caFile })
    await stop()
  },
})

test('a citizen signs in, files with an attachment and pays', async ({ launch, sandbox, backend }) => {
  // No return address is configured, and the sandbox serves the return pages from an origin of their own.
  const kiosk = await launch({ backend })
  await kiosk.signIn(accounts.debtor)

  await fileVehicleDeclaration(kiosk)
  const [{ payload }] = await sandbox.forms()
  expect(payload.files.carte_identitate_auto).toMatchObject([{ original_name: 'carte-auto.pdf' }])

  await payEverythingDue(kiosk)
  expect(await sandbox.ledger()).toHaveLength(1)
  expect(await sandbox.calls('/success-bt-payment')).not.toEqual([])
})

test('the npm command checks the backend without a display', async ({ sandbox, folder, backend }) => {
  async function check(config, operands, variables = {}) {
    const configPath = join(folder, 'terminal.json')
    writeFileSync(configPath, JSON.stringify({ mode: 'kiosk', ...config }))
    const args = [
      join(projectRoot, 'scripts', 'dgitl-kiosk.js'),
      '--check-backend',
      ...operands,
      '--config',
      configPath,
    ]
    const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', ...variables }
    const child = spawn(process.execPath, args, { env })
    child.stdin.end(`${accounts.debtor.password}\n`)
    const [output, errors, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')])
    return { status, said: output + errors }
  }
  const { identifier, password } = accounts.debtor
  const ending = (status, words) => ({ status, said: expect.stringMatching(words) })

  const fits = await check({ backend }, [identifier])
  expect(fits).toEqual(ending(0, /login-cnp\n.*auth\/login\n[^]*Problems: 0\./))
  expect(fits.said).not.toMatch(new RegExp(`${identifier}|${password}|${accounts.debtor.lastName}`))
  // The variable wins over the right password on standard input.
  expect(await check({ backend }, [identifier], { DGITL_SECRET: 'wrong' })).toEqual(ending(3, /did not let the test/))

  await sandbox.clearCalls()
  expect(await check({ backend: { url: backend.url } }, [identifier])).toEqual(ending(3, /unknown authority/))
  expect(await check({ backend }, [identifier, password])).toEqual(ending(2, /read from standard input/))
  expect(await sandbox.calls()).toEqual([])
})
