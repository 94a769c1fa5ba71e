import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import * as fs from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createAuditLog, recordBug } from '../../src/main/base/audit-log.ts'

vi.mock('node:fs/promises', async (importOriginal) => {
  const original = await importOriginal()
  return { ...original, rename: vi.fn(original.rename) }
})

function openLog() {
  const folder = mkdtempSync(join(tmpdir(), 'dgitl-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const path = join(folder, 'audit.log')
  return { folder, path, audit: createAuditLog(folder), lines: () => readFileSync(path, 'utf8').trim().split('\n') }
}

test('an event is one JSON line that only the terminal can read', async () => {
  const { audit, path, lines } = openLog()
  audit.nameTerminal('Chioșc "1"\nparter')
  audit.record('visit.ended', { outcome: 'idle', durationMs: 12 })
  await audit.close()
  expect(lines().map((line) => line.replace(/\d{4}-[\d-]{5}T[\d:.]{12}Z/, 'TIME'))).toEqual([
    String.raw`{"level":30,"v":1,"time":"TIME","terminal":"Chioșc \"1\"\nparter","event":"visit.ended","outcome":"idle","durationMs":12}`,
  ])
  expect(statSync(path).mode & 0o777).toBe(0o600)
})

test("a bug is logged by its class and place, without its message's words", async () => {
  const { audit, lines } = openLog()
  recordBug(audit, new TypeError('Popescu attached buletin.js:12'))
  await audit.close()
  expect(JSON.parse(lines()[0])).toMatchObject({ error: 'TypeError', at: expect.stringMatching(/^audit-log.test.js/) })
  expect(lines()[0]).not.toMatch(/Popescu|buletin/)
})

test('a line cut off by a power cut does not spoil the next', async () => {
  const { audit, path, lines } = openLog()
  writeFileSync(path, '{"event":"visit.be\0\0')
  audit.record('visit.begun', {})
  await audit.close()
  expect(JSON.parse(lines()[1]).event).toBe('visit.begun')
})

describe('a log of 5 MB', () => {
  const AGES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  const history = ({ folder }) =>
    readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'utf8').split('\n', 1)[0])
      .sort()

  function fullLog() {
    const log = openLog()
    for (const age of AGES) writeFileSync(`${log.path}.${age}`, `old ${age}`)
    writeFileSync(log.path, 'old 0'.padEnd(5 * 1024 * 1024, '\n'))
    return log
  }

  async function recordAndExpectRotation({ audit, folder, path, lines }) {
    audit.record('visit.restored', {})
    await audit.close()
    expect(readdirSync(folder)).toHaveLength(11)
    for (const age of AGES) expect(readFileSync(`${path}.${age}`, 'utf8').slice(0, 5)).toBe(`old ${age - 1}`)
    expect(lines().map((line) => JSON.parse(line).event)).toEqual(['visit.restored'])
  }

  test('is rotated, and ten old files are kept', () => recordAndExpectRotation(fullLog()))

  test.each(['audit.log', 'audit.log.4'])('loses no history and no event while %s cannot be renamed', async (held) => {
    const log = fullLog()
    const before = history(log)
    const { rename } = await vi.importActual('node:fs/promises')
    vi.mocked(fs.rename).mockImplementation((from, to) =>
      basename(from) === held ? Promise.reject(new Error('EBUSY')) : rename(from, to),
    )
    for (let count = 0; count < 12; count++) {
      log.audit.record('visit.begun', {})
      await log.audit.close()
    }
    expect(history(log)).toEqual(before)
    expect(readFileSync(log.path, 'utf8').match(/visit.begun/g)).toHaveLength(12)

    vi.mocked(fs.rename).mockImplementation(rename)
    await recordAndExpectRotation(log)
  })
})

test('a full disk throws nothing, and logging resumes when there is room', async () => {
  const { audit, path, lines } = openLog()
  symlinkSync('/dev/full', path)
  audit.record('visit.begun', {})
  await audit.close()
  rmSync(path)
  audit.record('visit.restored', {})
  await audit.close()
  expect(lines().map((line) => JSON.parse(line).event)).toEqual(['visit.restored'])
})
