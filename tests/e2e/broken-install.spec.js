import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { resolveElectron } from '../../scripts/lib/electron-runtime.js'
import { projectRoot } from '../../scripts/lib/process.js'
import { audited } from '../support/faults.js'
import { expect, test } from '../support/fixture.js'

test('an app whose handlers cannot load exits, and does not stay up with a dead page', ({ folder }) => {
  const [copy, profile] = [join(folder, 'app'), join(folder, 'profile')]
  for (const part of ['package.json', 'out']) cpSync(join(projectRoot, part), join(copy, part), { recursive: true })
  const chunks = join(copy, 'out/main/chunks')
  const handlers = readdirSync(chunks).find((name) => name.startsWith('handlers-'))
  rmSync(join(chunks, handlers))

  const { executable, args } = resolveElectron()
  const options = { env: { ...process.env, DGITL_CONFIG: '' }, stdio: 'ignore', timeout: 30_000 }
  expect(spawnSync(executable, [copy, ...args, `--user-data-dir=${profile}`], options).status).toBe(1)
  expect(audited({ profile }, 'terminal.bug')).not.toEqual([])
  expect(audited({ profile }, 'terminal.stopped')).toMatchObject([{ outcome: 'load-failed' }])
})
