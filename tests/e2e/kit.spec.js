// The QA kit, as a new user gets it: in a folder of their own, with their own Playwright, by following the manual.
import { copyFileSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { inModules, projectRoot } from '../../scripts/lib/process.js'
import { output, packTarball, versionOf } from '../support/commands.js'
import { expect, test } from '../support/fixture.js'

/** The code blocks of the manual's first section on the kit. */
function manualExample() {
  const manual = readFileSync(join(projectRoot, 'docs/testing.md'), 'utf8')
  const [section] = manual.split('\n## The QA kit\n')[1].split('\n#')
  const [install, spec, run] = [...section.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code)
  return { install, fileName: /`([\w.]+\.spec\.ts)`/.exec(section)[1], spec, run }
}

/** If the kit's types were missing or loose, each of these lines would pass, and that is an error. */
const MISUSE = `import { accounts, test } from 'dgitl-kiosk/testing'
test('misuse', async ({ launch, sandbox }) => {
  // @ts-expect-error
  const kiosk = await launch({ mode: 'desk' })
  // @ts-expect-error
  await kiosk.signIn(accounts.enrolled)
  // @ts-expect-error
  await kiosk.page.noSuchMethod()
  // @ts-expect-error
  await sandbox.fault({ path: '/api', kind: 'slow' })
})`

/** A build server's: no display, and nothing of the Playwright that runs this test. */
function newUsersEnvironment() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(DISPLAY|PW_|TEST_|DGITL_|NODE_OPTIONS)/.test(name),
  )
  return { ...Object.fromEntries(inherited), npm_config_prefer_offline: 'true', npm_config_audit: 'false' }
}

test("the manual's example passes in an empty folder, from the tarball and from a linked checkout", async ({
  folder,
}) => {
  test.setTimeout(300_000)
  const { install, fileName, spec, run } = manualExample()
  const shell = (script) => output('sh', ['-ec', script], folder, newUsersEnvironment())

  await test.step('the tarball, with @playwright/test', async () => {
    await packTarball(folder)
    await shell(install.replace('@playwright/test', `$&@${versionOf('playwright')}`))
    writeFileSync(join(folder, fileName), spec)
    expect(await shell(run)).toContain('1 passed')
  })

  await test.step('a suite written from the manual of 1.1.0', async () => {
    const suite = 'qa-1.1.0.spec.js'
    copyFileSync(join(projectRoot, 'tests/support/released', suite), join(folder, suite))
    expect(await shell(`npx playwright test ${suite}`)).toContain('2 passed')
    rmSync(join(folder, suite))
  })

  await test.step('its types', async () => {
    writeFileSync(join(folder, 'misuse.ts'), MISUSE)
    const options = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', fileName, 'misuse.ts']
    expect(await output(process.execPath, [inModules('typescript/bin/tsc'), ...options], folder)).toBe('')
  })

  await test.step('a checkout that has a Playwright of its own, with plain playwright', async () => {
    for (const name of ['dgitl-kiosk', '@playwright']) rmSync(join(folder, 'node_modules', name), { recursive: true })
    symlinkSync(projectRoot, join(folder, 'node_modules/dgitl-kiosk'))
    expect(await shell('node node_modules/playwright/cli.js test')).toContain('1 passed')
  })
})
