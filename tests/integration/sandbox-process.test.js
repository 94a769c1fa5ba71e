import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { resolveConfig } from 'electron-vite'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { pdfText, temporaryFolder, wireClient } from '../support/sandbox-wire.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

/** Bundles the sandbox alone, with the app's own build config, in a folder that has no node_modules. */
async function bundleInto(folder) {
  const { main } = (await resolveConfig({ logLevel: 'silent' }, 'build', 'production')).config
  main.build.outDir = folder
  main.build.rolldownOptions.input = { sandbox: main.build.rolldownOptions.input.sandbox }
  await build(main)
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
  return join(folder, 'sandbox.js')
}

test('the built sandbox runs alone, explains bad flags, makes a PDF and stops cleanly', async () => {
  const cwd = temporaryFolder()
  const bundle = await bundleInto(cwd)
  const run = (...flags) => spawnSync(process.execPath, [bundle, ...flags], { cwd, encoding: 'utf8' })
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--data <dir>') })
  expect(run('--port', 'x')).toMatchObject({ status: 1, stderr: expect.stringContaining('--port takes a number') })
  expect(run('--calendar', '--days', 'x')).toMatchObject({ status: 1, stderr: expect.stringContaining('--days takes') })

  const sandbox = spawn(process.execPath, [bundle, '--calendar', '--days', '{"dueDates":[],"discountUntil":false}'], {
    cwd,
  })
  onTestFinished(() => void sandbox.kill())
  const [firstLine] = await once(createInterface(sandbox.stdout), 'line')
  const { url } = JSON.parse(firstLine)
  expect(run('--data', 'other', '--port', new URL(url).port).stderr).toContain('address already in use')

  const citizen = wireClient(url, (await wireClient(url).post('auth/login', accounts.debtor)).data.token)
  const [payment] = (await citizen.get('get-taxes-cetatean-v2')).data.istoric
  const text = await pdfText(await citizen.raw(`payments/export-payment-details/${payment.id}`))
  expect(text).toMatch(/Detaliile plății.*Popescu Ștefan/)

  sandbox.kill('SIGTERM')
  expect(await once(sandbox, 'exit')).toEqual([0, null])
})
