import { readFileSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { configJsonSchema } from '../../src/main/config/json-schema.ts'
import { loadConfig } from '../../src/main/config/load.ts'
import { describeProblems } from '../../src/main/commands/check-config-command.ts'
import { scratchFolder } from '../support/main.js'

function problemsIn(text) {
  const path = join(scratchFolder(), 'terminal.json')
  writeFileSync(path, text)
  return loadConfig(path).problems
}

test('every problem is named at once: keys, rules about several keys, and files', () => {
  const problems = problemsIn(String.raw`{
    "mode": "kiosk", "loked": true, "citizenDisplay": true, "idle": { "graceSeconds": "45" },
    "office": { "phone": 5, "sharedFolder": "C:\Comun", "logoFile": "none.png" }
  }`)
  expect(problems.map(({ code, subject }) => `${code} ${subject}`).sort()).toEqual([
    'invalidKey citizenDisplay',
    'invalidKey idle.graceSeconds',
    'invalidKey office.keyFile',
    'invalidKey office.phone',
    'missingKey backend',
    'singleBackslashes office.sharedFolder',
    'unknownKey loked',
    'unreadableFile office.logoFile',
  ])
})

test.each([
  [String.raw`"legal": { "termsFile": "C:\Acte\termeni.txt" }`, 'legal.termsFile'],
  // These two are valid JSON, with a tab and a line break in them.
  [String.raw`"metrics": { "file": "C:\temp\new.prom" }`, 'metrics.file'],
  [String.raw`"legal": { "termsFile": "acte\termeni.txt" }`, 'legal.termsFile'],
  [String.raw`"devices": { "scanner": { "folder": "\\server\scan" } }`, 'devices.scanner.folder'],
  [String.raw`"devices": { "scanner": { "folder": "C:\users\scan" } }`, 'devices.scanner.folder'],
  [String.raw`"devices": { "usb": { "folders": ["E:\"] } }`, 'devices.usb.folders.0'],
])('%s is told to double its backslashes', (line, subject) => {
  const problems = problemsIn(`{ "mode": "kiosk", "backend": "sandbox",\n${line}\n}`)
  expect(problems[0]).toEqual({ code: 'singleBackslashes', subject, detail: 'rândul 2' })
  expect(describeProblems(problems)).toContain('bare oblice inverse simple')
})

test('doubled backslashes, other escapes and a $schema are no problem', () => {
  const keys = String.raw`"metrics": { "file": "C:\\m\u0103suri\/a.prom" }, "office": { "address": "Rândul 1\nRândul 2" }`
  expect(problemsIn(`{ "$schema": "terminal.schema.json", "mode": "kiosk", "backend": "sandbox", ${keys} }`)).toEqual(
    [],
  )
})

test('the published JSON Schema is current (if not, run: npm test -- node config-problems -u)', async () => {
  const schema = configJsonSchema()
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../resources/terminal.schema.json')
  expect(JSON.stringify(schema)).not.toContain(`"${hostname()}"`)
})

test('the JSON Schema takes the examples and refuses a typo', () => {
  const schema = z.fromJSONSchema(JSON.parse(JSON.stringify(configJsonSchema())))
  for (const name of ['kiosk', 'counter', 'training']) {
    const example = JSON.parse(readFileSync(`resources/examples/${name}.json`, 'utf8'))
    expect(schema.safeParse(example).error, name).toBeUndefined()
    expect(schema.safeParse({ ...example, loked: true }).success).toBe(false)
  }
})
