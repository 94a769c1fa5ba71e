import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { replaceFile } from '../../src/main/base/replace-file.ts'
import { scratchFolder } from '../support/main.js'

test('replaces a file, with the mode asked for, and leaves no draft', async () => {
  const folder = scratchFolder()
  const path = join(folder, 'file')
  await replaceFile(path, 'old')
  await replaceFile(path, 'new', 0o666)
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777, readdirSync(folder)]).toEqual([
    'new',
    0o666,
    ['file'],
  ])
})

test('keeps the old content when the new cannot be written', async () => {
  const path = join(scratchFolder(), 'file')
  await replaceFile(path, 'old')
  mkdirSync(`${path}.tmp`)
  await expect(replaceFile(path, 'new')).rejects.toThrow()
  expect(readFileSync(path, 'utf8')).toBe('old')
})

test('does not create a missing folder', async () => {
  const folder = join(scratchFolder(), 'share')
  await expect(replaceFile(join(folder, 'file'), 'new')).rejects.toMatchObject({ code: 'ENOENT' })
  expect(existsSync(folder)).toBe(false)
})
