// Each way of installing, tried outside the checkout.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { stripVTControlCharacters } from 'node:util'
import { accounts, drivePortal, expect, test } from 'dgitl-kiosk/testing'
import { chromium } from 'playwright/test'
import { projectRoot } from '../../scripts/lib/process.js'
import { output, packTarball, versionOf } from '../support/commands.js'
import { asHeic, sidewaysJpeg } from '../support/papers.js'
import { payEverythingDue } from '../support/steps/payments.js'
import { fileVehicleDeclaration } from '../support/steps/requests.js'

test.describe.configure({ timeout: 300_000 })

/** A released app takes no Node debugger, so its page is driven over Chromium's own port. */
async function expectWorkingCommand(command, folder) {
  expect(await output(command, ['--version'], folder)).toContain(`dgitl-kiosk ${versionOf()}`)
  expect(await output(command, ['--help'], folder)).toContain('--config')

  const config = join(projectRoot, 'resources/examples/training.json')
  const args = ['--config', config, `--user-data-dir=${join(folder, 'profile')}`, '--remote-debugging-port=0']
  const app = spawn(command, args, { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] })
  const exited = once(app, 'exit')
  try {
    const address = await new Promise((resolve, reject) => {
      createInterface(app.stderr).on('line', (line) => line.includes('ws://') && resolve(/ws:\S+/.exec(line)[0]))
      exited.then(([status]) => reject(new Error(`The command ended with ${status}`)))
    })
    const [context] = (await chromium.connectOverCDP(address)).contexts()
    const portal = await drivePortal(context.pages()[0] ?? (await context.waitForEvent('page')))
    // Only a counter has it, so the config was read.
    await expect(portal.field('Ține-mă autentificat')).toBeVisible()
    await portal.signIn(accounts.debtor)
    expect(await fileVehicleDeclaration(portal)).toMatch(/^\d+$/)
    await payEverythingDue(portal)
    await portal.signOut()
  } finally {
    app.kill()
    await exited
  }
}

async function expectNpmInstall(source, folder) {
  await output('npm', ['install', '--global', '--prefix', folder, '--prefer-offline', '--no-audit', source], folder)
  await expectWorkingCommand(join(folder, 'bin', 'dgitl-kiosk'), folder)
}

// The one test that installs the libraries and builds from a clean clone, as a first `npm start` does too.
// It is the longest, so it starts first.
test('a git URL', async ({ folder }) => {
  await expectNpmInstall(`git+file://${projectRoot}`, folder)
})

test('the npm tarball', async ({ folder }) => {
  await expectNpmInstall(await packTarball(folder), folder)
})

async function pack(folder, ...flags) {
  const said = await output(process.execPath, ['scripts/package.js', '--out', folder, ...flags])
  expect(said).toMatch(/Packed Electron \d+\.\d+\.\d+/)
  expect(said.includes('NOT FOR RELEASE')).toBe(said.includes('(fallback)'))
  return join(folder, 'linux-unpacked', 'dgitl-kiosk')
}

async function enabledFuses(executable) {
  const report = await output('npx', ['--no', '--', 'electron-fuses', 'read', '--app', executable])
  return [...stripVTControlCharacters(report).matchAll(/\b([A-Z]\w+) is Enabled/g)].map(([, name]) => name)
}
const HARDENED = ['EnableEmbeddedAsarIntegrityValidation', 'OnlyLoadAppFromAsar']

test('the Debian package', async ({ folder }) => {
  const executable = await pack(folder)
  expect(await enabledFuses(executable)).toEqual(HARDENED)
  const packed = await output('npx', ['--no', '--', 'asar', 'list', join(executable, '../resources/app.asar')])
  expect(packed.split('\n').filter((path) => path && !path.startsWith('/out'))).toEqual(['/package.json'])
  expect(packed).not.toContain('/out/testing')

  const deb = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.deb')),
  )
  expect(await output('dpkg-deb', ['--field', deb, 'Depends'])).toContain('libnss3')
  const root = join(folder, 'root')
  await output('dpkg-deb', ['--extract', deb, root])
  expect(readdirSync(join(root, 'usr/share/dgitl-kiosk/examples'))).toContain('kiosk.json')
  const copyright = readFileSync(join(root, 'usr/share/doc/dgitl-kiosk/copyright'), 'utf8')
  const sections = copyright.match(/^(===|---) \S+/gm).map((line) => line.slice(4))
  const licences = ['standard_fonts/LICENSE_FOXIT', 'standard_fonts/LICENSE_LIBERATION', 'wasm/LICENSE_OPENJPEG']
  expect(sections).toEqual(expect.arrayContaining(['got', 'react', 'wasm/LICENSE_JBIG2', ...licences]))
  expect(sections).not.toContain('vitest')
  expect(copyright.match(/\/opt\/dgitl-kiosk\/\S+\w/g).map((path) => existsSync(join(root, path)))).toEqual([
    true,
    true,
  ])
  await expectWorkingCommand(join(root, 'usr/bin/dgitl-kiosk'), folder)
})

test('the QA package, under the fixture', async ({ folder, launch }) => {
  const executable = await pack(folder, '--qa', '--no-deb')
  expect(await enabledFuses(executable)).toEqual(['EnableNodeCliInspectArguments', ...HARDENED])
  const kiosk = await launch({}, { executable })
  expect(await kiosk.app.evaluate(({ app }) => app.isPackaged)).toBe(true)
  await kiosk.signIn(accounts.debtor)
  await payEverythingDue(kiosk)

  // The converter loads its page and its WebAssembly from the archive.
  const photo = [...(await asHeic(await sidewaysJpeg()))]
  const upload = (bytes) => window.dgitl['attachments.upload']({ name: 'poza.heic', bytes: new Uint8Array(bytes) })
  expect(await kiosk.page.evaluate(upload, photo)).toMatchObject({ value: { name: 'poza.jpg' } })
})
