import { resolve } from 'node:path'
import { expect, test, vi } from 'vitest'
import { findCommand } from '../../src/main/commands/command-line.ts'
import { findConfigPath } from '../../src/main/config/load.ts'

vi.mock('../../src/main/commands/commands.ts', () => ({
  writeReport: (...given) => given,
  checkConfig: (...given) => given,
  checkBackend: (...given) => given,
}))

const commandIn = (line) => findCommand(`electron . ${line}`.split(' '), '2.0.0', 'profile')

test.each([
  ['--report 2026 a --out b --no-sandbox c', [['2026', 'a', 'c'], 'b']],
  ['--out=b --report=2026 a', [['2026', 'a'], 'b']],
  ['--report 2026 a', [['2026', 'a'], '.']],
  ['--check-config a.json b.json', [['a.json', 'b.json']]],
  ['--check-config --config a.json', [[resolve('a.json')]]],
  ['--check-backend 123 --config a.json a@example.com', [['123', 'a@example.com'], resolve('a.json')]],
])('%s', async (line, given) => {
  expect(await commandIn(line)()).toEqual(given)
})

test("Chromium's switches ask for no command", () => {
  expect(commandIn('--no-sandbox --user-data-dir=status -disable-hang-monitor --config report')).toBeUndefined()
})

test('--config with no file does not fall back on another config', () => {
  expect(findConfigPath(['electron', '--config'], { DGITL_CONFIG: 'env.json' })).toBe(resolve(''))
})
