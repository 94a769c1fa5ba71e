import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const RULE = 'import-x/no-restricted-paths'
const CYCLE_RULE = 'import-x/no-cycle'

// The project's own config, with only the rule under test. It needs no type information, which is slow to load.
const linterFor = (rule) =>
  new ESLint({
    ruleFilter: ({ ruleId }) => ruleId === rule,
    overrideConfig: { files: ['**/*.ts'], languageOptions: { parserOptions: { projectService: false } } },
  })

const eslint = linterFor(RULE)

async function complaintsAbout(folder, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${folder}/new-file.ts` })
  return messages.map(({ ruleId }) => ruleId)
}

test.each([
  ['main/base', "import { configSchema } from '../config/schema'"],
  ['main/visit', "import type { Services } from '../bridge/services'"],
  ['main/window', "export type { Gate } from '../bridge/gate'"],
  ['main/backend', "await import('../visit/visit')"],
  ['main/bridge', "import '../../sandbox/server'"],
  ['renderer/ui', "import '../kiosk/Dock'"],
  ['renderer/ui', "import { usePlatform } from '../platform/provider'"],
  ['renderer/widgets', "import type { App } from '../app/App'"],
  ['renderer/shell', "import '../features/home/HomeScreen'"],
  ['renderer/features/settings', "import '../home/HomeScreen'"],
  ['renderer/converter', "import '../app/App'"],
  ['renderer/app', "import '../converter/main'"],
  ['shared', "import type { Clock } from '../main/base/clock'"],
  ['sandbox', "import type { Result } from '../shared/result'"],
])('the linter refuses, in %s: %s', async (folder, code) => {
  expect(await complaintsAbout(folder, code)).toContain(RULE)
})

test.each([
  ['main/visit', "import type { Clock } from '../base/clock'"],
  ['renderer/features/settings', "import { paths } from '../../platform/paths'"],
  ['renderer/ui', "import type { Result } from '../../shared/result'"],
  ['renderer/converter', "import { openPdf } from '../widgets/documents/pdf-engine'"],
])('the linter allows, in %s: %s', async (folder, code) => {
  expect(await complaintsAbout(folder, code)).toEqual([])
})

// The payment rules take types from `money.ts`, and `result.ts` takes nothing from it.
test.each([
  ["import type { Payment } from './payments/payment'", [CYCLE_RULE]],
  ["import type { Result } from './result'", []],
])('the linter looks for circles of types too: %s', async (code, rules) => {
  const [{ messages }] = await linterFor(CYCLE_RULE).lintText(code, { filePath: 'src/shared/money.ts' })
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(rules)
})
