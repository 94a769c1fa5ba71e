import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'

const ROOT = resolve(import.meta.dirname, '../..')
const AREA = resolve(ROOT, 'src/shared/contract/addresses.ts')
const CONTRACT = resolve(ROOT, 'src/shared/contract/index.ts')
const STEPS = resolve(ROOT, 'src/main/bridge/citizen-steps/index.ts')

const { config } = ts.readConfigFile(resolve(ROOT, 'tsconfig.json'), ts.sys.readFile)
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT)
const host = ts.createCompilerHost(options)
const parsed = new Map()

/** What the type check says of the contract and of main's steps, once an action with these `rules` is declared. */
function errorsWith(rules) {
  const added = `'permits.request': action({ access: 'citizen', input: noInput, output: returns<null>(), ${rules} }),`
  const area = readFileSync(AREA, 'utf8').replace('export const addressMethods = {', `$&\n${added}`)
  function getSourceFile(path, language) {
    if (resolve(path) === AREA) return ts.createSourceFile(path, area, language)
    if (!parsed.has(path)) parsed.set(path, host.getSourceFile(path, language))
    return parsed.get(path)
  }
  const program = ts.createProgram([STEPS], options, { ...host, getSourceFile })
  return [AREA, CONTRACT, STEPS]
    .flatMap((path) => program.getSemanticDiagnostics(program.getSourceFile(path)))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))
    .join('\n')
}

test('an action compiles when it says that the citizen confirms nothing', () => {
  expect(errorsWith(`citizenConfirms: 'nothing', invalidates: ['requests.list']`)).toBe('')
})

test.each([
  ['does not say what the citizen confirms', '', /'citizenConfirms' is missing/],
  ['has no step in main for what the citizen confirms', `citizenConfirms: 'file'`, /"permits.request"' is missing/],
  [
    'invalidates what is not a read',
    `citizenConfirms: 'nothing', invalidates: ['visit.end']`,
    /"visit.end"' is not assignable/,
  ],
])('an action that %s does not compile', (_fault, rules, error) => {
  expect(errorsWith(rules)).toMatch(error)
})
