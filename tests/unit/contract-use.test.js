import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { contract } from '../../src/shared/contract/index.ts'

test('the bridge has no method that the page never names', () => {
  const page = globSync('src/renderer/**/*.{ts,tsx}').map((path) => readFileSync(path, 'utf8'))
  expect(Object.keys(contract).filter((name) => !page.some((source) => source.includes(`'${name}'`)))).toEqual([])
})
