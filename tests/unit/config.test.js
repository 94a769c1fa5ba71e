import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findConfigPath, loadConfig } from '../../src/main/config/load.ts'
import { scratchFolder } from '../support/main.js'

const MINIMAL = { mode: 'kiosk', backend: { url: 'https://portal.example/' } }

function load(content, folder = scratchFolder()) {
  const path = join(folder, 'terminal.json')
  writeFileSync(path, content instanceof Uint8Array ? content : JSON.stringify(content))
  return loadConfig(path)
}

test('the defaults follow the mode', () => {
  expect(load(MINIMAL).config).toMatchObject({
    locked: true,
    largeTouch: true,
    backend: { url: 'https://portal.example' },
    idle: { warnAfterSeconds: 120, graceSeconds: 45 },
  })
  expect(load({ ...MINIMAL, mode: 'counter' }).config).toMatchObject({
    locked: false,
    largeTouch: false,
    idle: { warnAfterSeconds: 780, graceSeconds: 120 },
  })
})

test('no config at all is the unlocked demo; a named one that is missing is not', () => {
  expect(loadConfig(undefined)).toMatchObject({ config: { backend: 'sandbox', locked: false }, problems: [] })
  const missing = loadConfig(join(scratchFolder(), 'none.json'))
  expect(missing.problems[0].code).toBe('missingFile')
  expect(missing.config.locked).toBe(true)
  expect(missing.config.backend).not.toBe('sandbox')
})

test('the flag comes before the environment', () => {
  const env = { DGITL_CONFIG: 'env.json' }
  expect(findConfigPath(['app', '--config', 'a.json'], env)).toBe(resolve('a.json'))
  expect(findConfigPath(['app', '--config=b.json'], env)).toBe(resolve('b.json'))
  expect(findConfigPath(['app'], env)).toBe(resolve('env.json'))
})

describe('a config saved by Notepad', () => {
  const name = 'Direcţia Română'
  const text = JSON.stringify({ ...MINIMAL, office: { name } }, null, 2).replaceAll('\n', '\r\n')
  const ansi = Buffer.from(text.replace('ţ', '\xfe').replace('ă', '\xe3'), 'latin1')

  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16 without a mark', Buffer.from(text, 'utf16le')],
    ['ANSI', ansi],
  ])('loads as %s', (_encoding, bytes) => {
    expect(load(bytes)).toMatchObject({ problems: [], config: { office: { name: { ro: 'Direcția Română' } } } })
  })
})

describe('a config edited by hand', () => {
  const loadLines = (...lines) => load(Buffer.from(lines.join('\r\n')))

  test('may have comments, trailing commas and pasted spaces, and its texts stay as they are', () => {
    const name = 'Ghișeul "2", ] /* a */ // b'
    const loaded = loadLines(
      '// "Sector 2',
      '{ "mode": "counter", /* "locked": true,',
      '*/\u00a0"backend": { "url": "https://portal.example", "issuers": [" https://portal.example/in ",], },',
      `"office": { "name": ${JSON.stringify(name)} }, "devices": { "printer": { "name": "hp " } }, // last`,
      '}',
    )
    expect(loaded.problems).toEqual([])
    expect(loaded.config).toMatchObject({
      locked: false,
      office: { name: { ro: name } },
      backend: { issuers: ['https://portal.example/in'] },
      devices: { printer: { name: 'hp' } },
    })
  })

  test.each([
    ['a missing comma', ['"locked": true', '"language": "ro"', '}'], 4],
    ['curly quotes', ['"language": „ro”', '}'], 3],
    ['a backslash in a text', ['"name": "Hol \\ 1"', '}'], 3],
    ['an open quote', ['"language": "ro,', '"locked": true', '}'], 3],
    ['a password without quotes', ['"backend": {', '"proxy": parola@proxy.example', '}}'], 4],
    ['a missing brace', ['"locked": true', ''], 3],
  ])('with %s is refused by its line, and not quoted', (_fault, lines, line) => {
    const { problems } = loadLines('{', '"mode": "kiosk", // a comment', ...lines)
    expect(problems).toMatchObject([{ code: 'notJson', detail: `rândul ${line}` }])
  })
})

test.each([
  [{ ...MINIMAL, loked: true }, 'unknownKey', 'loked'],
  [{ ...MINIMAL, idle: { warnAfterSecond: 5 } }, 'unknownKey', 'idle.warnAfterSecond'],
  [{ ...MINIMAL, backend: { url: 'https://portal.example', isuers: [] } }, 'unknownKey', 'backend.isuers'],
  [{ backend: 'sandbox' }, 'missingKey', 'mode'],
  [{ mode: 'kiosk' }, 'missingKey', 'backend'],
  [{ ...MINIMAL, backend: {} }, 'missingKey', 'backend.url'],
  [{ ...MINIMAL, backend: 'demo' }, 'invalidKey', 'backend'],
  [{ ...MINIMAL, backend: { url: 'http://portal.example' } }, 'invalidKey', 'backend.url'],
  [{ ...MINIMAL, backend: { url: 'http://127.0.0.1.example' } }, 'invalidKey', 'backend.url'],
  [{ ...MINIMAL, idle: { graceSeconds: '45' } }, 'invalidKey', 'idle.graceSeconds'],
  [{ ...MINIMAL, payments: { gatewayOrigins: ['pay.example'] } }, 'invalidKey', 'payments.gatewayOrigins.0'],
  [{ ...MINIMAL, version: 2 }, 'invalidKey', 'version'],
  [{ ...MINIMAL, office: { logoFile: 'none.png' } }, 'unreadableFile', 'office.logoFile'],
])('%j is refused as %s, naming %s', (content, code, subject) => {
  expect(load(content).problems).toEqual([expect.objectContaining({ code, subject })])
})

test('the example configs are valid', () => {
  const examples = readdirSync('resources/examples').filter((name) => name.endsWith('.json'))
  expect(examples).toEqual(['counter.json', 'kiosk.json', 'training.json'])
  // Each office makes its own key, so none comes with them.
  const folder = scratchFolder()
  writeFileSync(join(folder, 'journal.key'), 'secret')
  for (const name of examples)
    expect(load(readFileSync(resolve('resources/examples', name)), folder).problems, name).toEqual([])
})

test('no file makes loading throw, or falls back to the demo', async () => {
  const folder = scratchFolder()
  const keys = Object.keys(load(MINIMAL, folder).config)
  const oneKeyWrong = fc
    .tuple(fc.constantFrom(...keys), fc.jsonValue())
    .map(([key, value]) => ({ ...MINIMAL, [key]: value }))
  await fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 200 }), fc.jsonValue(), oneKeyWrong), (content) => {
      expect(load(content, folder).config.backend).not.toBe('sandbox')
    }),
    { seed: 8, numRuns: 600 },
  )
})
