import { readFileSync, writeSync } from 'node:fs'
import { isatty } from 'node:tty'
import { afterEach, expect, test, vi } from 'vitest'
import { readSecret } from '../../src/main/commands/console.ts'
import { printPinHash } from '../../src/main/commands/hash-pin-command'
import { matchesPin } from '../../src/main/config/pin-hash'
import { STAFF_PIN } from '../support/staff-pin.js'

vi.mock('node:fs', () => ({ readFileSync: vi.fn(), writeSync: vi.fn() }))
vi.mock('node:tty', () => ({ isatty: vi.fn() }))

const realPlatform = process.platform
const runOn = (value) => Object.defineProperty(process, 'platform', { value })
const written = () => writeSync.mock.calls.map(([, text]) => text).join('')

afterEach(() => {
  runOn(realPlatform)
  vi.unstubAllEnvs()
  vi.resetAllMocks()
})

test.each(['linux', 'win32'])('on %s DGITL_SECRET comes first, and is not left for a child', async (platform) => {
  runOn(platform)
  vi.stubEnv('DGITL_SECRET', STAFF_PIN)
  readFileSync.mockReturnValue('738291\n')
  expect(await printPinHash([])).toBe(0)
  expect(await matchesPin(STAFF_PIN, written())).toBe(true)
  expect(process.env.DGITL_SECRET).toBeUndefined()
})

test.each([
  ['with a line ending', `${STAFF_PIN}\r\n`, ''],
  ['that is empty', '', STAFF_PIN],
])('a DGITL_SECRET %s counts as piped input would', async (_name, given, piped) => {
  vi.stubEnv('DGITL_SECRET', given)
  readFileSync.mockReturnValue(piped)
  expect(await readSecret([], '')).toEqual({ secret: STAFF_PIN })
})

test('on Windows a secret that does arrive through a pipe is taken', async () => {
  runOn('win32')
  readFileSync.mockReturnValue(`\ufeff${STAFF_PIN}\r\n`)
  expect(await printPinHash([])).toBe(0)
  expect(await matchesPin(STAFF_PIN, written())).toBe(true)
})

test.each([
  ['empty', () => readFileSync.mockReturnValue('')],
  ['a console', () => isatty.mockReturnValue(true)],
  [
    'missing',
    () =>
      readFileSync.mockImplementation(() => {
        throw new Error('EBADF')
      }),
  ],
])('on Windows the refusal names the launcher when standard input is %s', async (_, arrange) => {
  runOn('win32')
  arrange()
  expect(await printPinHash([])).toBe(2)
  expect(written()).toContain('bin\\dgitl-kiosk.cmd')
})
