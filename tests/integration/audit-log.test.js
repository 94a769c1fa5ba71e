import { readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createAuditLog, recordBug } from '../../src/main/base/audit-log.ts'
import { scratchFolder } from '../support/main.js'

function openLog() {
  const folder = scratchFolder()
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

test('it rotates at 5 MB and keeps ten old files', async () => {
  const { audit, folder, path, lines } = openLog()
  for (let index = 1; index <= 10; index++) writeFileSync(`${path}.${index}`, '')
  writeFileSync(path, '\n'.repeat(5 * 1024 * 1024 - 1))
  audit.record('visit.begun', {})
  audit.record('visit.restored', {})
  await audit.close()
  expect(readdirSync(folder)).toHaveLength(11)
  expect(statSync(`${path}.1`).size).toBeGreaterThan(5 * 1024 * 1024)
  expect(lines().join('').length).toBeLessThan(1000)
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
