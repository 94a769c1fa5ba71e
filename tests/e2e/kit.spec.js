// The QA kit, as a new user gets it: in a folder of their own, with their own Playwright, by following the manual.
import { copyFileSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'dgitl-kiosk/testing'
import { inModules, projectRoot } from '../../scripts/lib/process.js'
import { output, packTarball, versionOf } from '../support/commands.js'

/** The commands of the QA page, and its examples by the file names in their first lines. */
function readManual() {
  const manual = readFileSync(join(projectRoot, 'docs/testing.md'), 'utf8')
  const blocks = (language) =>
    [...manual.matchAll(/```(\w+)\n(.*?)```/gs)].flatMap(([, its, code]) => (its === language ? code : []))
  const [install, run] = blocks('sh')
  return { install, run, examples: new Map(blocks('ts').map((code) => [/^\/\/ (\S+)/.exec(code)[1], code])) }
}

/** If the kit's types were missing or loose, each of these lines would pass, and that is an error. */
const MISUSE = `import { accounts, expect, test } from 'dgitl-kiosk/testing'
test('misuse', async ({ launch, sandbox, printer }) => {
  // @ts-expect-error
  const kiosk = await launch({ mode: 'desk' })
  // @ts-expect-error
  await kiosk.signIn(accounts.enrolled)
  // @ts-expect-error
  await kiosk.page.noSuchMethod()
  // @ts-expect-error
  await sandbox.fault({ path: '/api', kind: 'slow' })
  // @ts-expect-error
  await sandbox.addCitizen({ assets: [{ kind: 'boat', description: '' }] })
  // @ts-expect-error
  await expect(kiosk).toHaveNothingLeftOf(7)
  // @ts-expect-error
  const pages: number = await printer.nextSlip()
})`

/** A build server's: no display, and nothing of the Playwright that runs this test. */
function newUsersEnvironment() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(DISPLAY|PW_|TEST_|DGITL_|NODE_OPTIONS)/.test(name),
  )
  return { ...Object.fromEntries(inherited), npm_config_prefer_offline: 'true', npm_config_audit: 'false' }
}

test("the manual's examples pass in an empty folder, from the tarball and from a linked checkout", async ({
  folder,
}) => {
  test.setTimeout(300_000)
  const { install, run, examples } = readManual()
  // The examples share the machine with the other installs, so they get the limit that our own tests have.
  const timeLimit = `--timeout=${test.info().project.timeout}`
  const shell = (script) => output('sh', ['-ec', script], folder, newUsersEnvironment())

  await test.step('the tarball, with @playwright/test', async () => {
    await packTarball(folder)
    await shell(install.replace('@playwright/test', `$&@${versionOf('playwright')}`))
    for (const [name, code] of examples) writeFileSync(join(folder, name), code)
    expect(await shell(`${run.trim()} ${timeLimit}`)).toContain('5 passed')
  })

  await test.step('a suite written from the manual of 1.1.0', async () => {
    const suite = 'qa-1.1.0.spec.js'
    copyFileSync(join(projectRoot, 'tests/support/released', suite), join(folder, suite))
    expect(await shell(`npx playwright test ${suite}`)).toContain('2 passed')
    rmSync(join(folder, suite))
  })

  await test.step('its types', async () => {
    writeFileSync(join(folder, 'misuse.ts'), MISUSE)
    const options = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', ...examples.keys(), 'misuse.ts']
    expect(await output(process.execPath, [inModules('typescript/bin/tsc'), ...options], folder)).toBe('')
  })

  await test.step('a checkout that has a Playwright of its own, with plain playwright', async () => {
    for (const name of ['dgitl-kiosk', '@playwright']) rmSync(join(folder, 'node_modules', name), { recursive: true })
    symlinkSync(projectRoot, join(folder, 'node_modules/dgitl-kiosk'))
    expect(await shell(`node node_modules/playwright/cli.js test rejected ${timeLimit}`)).toContain('1 passed')
  })
})
