import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { officeHandlers } from '../../src/main/bridge/handlers/office.ts'
import { staffAccess } from '../../src/main/staff/access.ts'
import { scratchFolder, startMain, useSandbox } from '../support/main.js'
import { sharedOffice } from '../support/office.js'

const sandbox = useSandbox()
const text = { ro: 'Casieria se închide la 12.', en: 'The cash desk closes at noon.' }

async function terminal(office, profileFolder) {
  const main = await startMain(sandbox, { config: { office }, handlers: officeHandlers, profileFolder })
  staffAccess(main.visits.current).granted = true
  async function shown() {
    await main.officeDay.staffNotices.loaded
    await main.officeDay.staffNotices.exchange()
    return main.officeDay.today.notices
  }
  return { ...main, shown }
}
const noticeFiles = ({ sharedFolder }) =>
  readdirSync(sharedFolder).flatMap((name) => (name.startsWith('notices-') ? join(sharedFolder, name) : []))

test('a notice reaches the other terminals, any of them takes it down, and an old copy does not bring it back', async () => {
  const office = sharedOffice()
  const [one, other] = [await terminal(office), await terminal(office)]
  expect(await one.value('staff.postNotice', { text })).toBe('shared')
  const oldCopy = readFileSync(noticeFiles(office)[0])
  expect(await other.shown()).toEqual([text])

  const [{ id }] = await other.value('staff.notices')
  expect(await other.value('staff.removeNotice', { id })).toBe('shared')
  writeFileSync(join(office.sharedFolder, 'notices-old.json'), oldCopy)
  expect([await one.shown(), await other.shown()]).toEqual([[], []])
})

test('a file that was edited, or signed with another key, is not shown', async () => {
  const office = sharedOffice()
  await (await terminal(office)).value('staff.postNotice', { text })
  const [path] = noticeFiles(office)
  writeFileSync(path, readFileSync(path, 'utf8').replace('la 12', 'la 10'))
  const stranger = await terminal({ ...sharedOffice('another key'), sharedFolder: office.sharedFolder })
  await stranger.value('staff.postNotice', { text })
  mkdirSync(join(office.sharedFolder, 'notices-folder.json'))
  expect(await (await terminal(office)).shown()).toEqual([])
})

test('with the share away, a notice shows here, outlasts a restart and goes out later; no folder is made', async () => {
  const [office, profileFolder] = [sharedOffice(), scratchFolder()]
  renameSync(office.sharedFolder, `${office.sharedFolder}.away`)
  expect(await (await terminal(office, profileFolder)).value('staff.postNotice', { text })).toBe('waiting')
  const restarted = await terminal(office, profileFolder)
  expect(await restarted.shown()).toEqual([text])
  expect(existsSync(office.sharedFolder)).toBe(false)

  renameSync(`${office.sharedFolder}.away`, office.sharedFolder)
  await restarted.shown()
  expect(await (await terminal(office)).shown()).toEqual([text])
})

test('notices wait their turn behind a call to the share that has not returned', async () => {
  const office = sharedOffice()
  const main = await terminal(office)
  const hung = Promise.withResolvers()
  void main.sharedFolder.use(() => hung.promise)
  expect(await main.value('staff.postNotice', { text })).toBe('waiting')
  expect(noticeFiles(office)).toEqual([])
  hung.resolve()
  await expect.poll(() => noticeFiles(office)).toHaveLength(1)
})

test('a notice keeps to its days, and a terminal takes five', async () => {
  const main = await terminal({})
  await main.value('staff.postNotice', { text, until: '2020-01-01' })
  for (let count = 0; count < 5; count++) {
    expect(await main.value('staff.postNotice', { text, from: '2099-01-01' })).toBe('here')
  }
  expect(await main.shown()).toEqual([])
  expect((await main.call('staff.postNotice', { text })).failure.kind).toBe('invalid-input')
})
