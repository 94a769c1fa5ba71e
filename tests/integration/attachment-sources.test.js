import { mkdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { sourceHandlers } from '../../src/main/bridge/handlers/sources.ts'
import { fileRecordsOf } from '../../src/main/papers/attachments.ts'
import { scratchFolder, startMain, useSandbox } from '../support/main.js'
import { sampleJpeg, samplePdf } from '../support/sample-files.js'
import { stickAt, usbPort } from '../../src/testing/stick.ts'

const sandbox = useSandbox()
const PATIENCE = { timeout: 10_000 }
async function start(devices) {
  const main = await startMain(sandbox, { config: { devices }, handlers: sourceHandlers })
  // Looks take turns, so after this one the terminal has seen what was in at its start.
  await main.call('sources.listStick', { path: '' })
  return main
}
const recordOf = (main, { id }) => fileRecordsOf(main.visits.current, [id]).value[0]

test('a terminal with no devices offers none', async () => {
  const main = await start({})
  expect((await main.call('sources.listStick', { path: '' })).failure.kind).toBe('forbidden')
  expect((await main.call('sources.attachFromStick', { path: '0/act.pdf' })).failure.kind).toBe('forbidden')
})

describe('pages', { timeout: 30_000 }, () => {
  test.each([
    ['none', [], { kind: 'invalid-input' }],
    ['too many', Array(101).fill(sampleJpeg()), { kind: 'invalid-input' }],
    ['one that is no paper', [sampleJpeg(), Buffer.from('text')], { kind: 'file', problem: 'wrong-type' }],
    ['a cut-off JPEG', [sampleJpeg().subarray(0, 30)], { kind: 'file', problem: 'cut-off' }],
  ])('refuses %s', async (_name, pages, failure) => {
    const main = await start({})
    expect((await main.call('sources.attachPages', { name: 'a.pdf', pages })).failure).toEqual(failure)
    expect(await sandbox.calls('/api/upload')).toEqual([])
  })
})

describe('a stick', { timeout: 30_000 }, () => {
  const FILE = { path: '0/STICK/Adeverință.pdf' }

  async function startWithStick() {
    const folder = scratchFolder()
    const port = usbPort(folder)
    const main = await start({ usb: port.config })
    port.insert({ 'Adeverință.pdf': samplePdf() })
    const look = async () => (await main.value('sources.listStick', { path: '0/STICK' })).kind
    expect(await look()).toBe('folder')
    return { folder, port, main, look }
  }

  test('gives its files, and nothing outside it', async () => {
    const { folder, port, main } = await startWithStick()
    writeFileSync(join(folder, 'outside.pdf'), samplePdf())
    symlinkSync(join(folder, 'outside.pdf'), join(port.mount, 'link.pdf'))
    for (const path of ['0/STICK/link.pdf', '0/../outside.pdf', join(folder, 'outside.pdf'), '0/STICK/\0']) {
      expect((await main.call('sources.attachFromStick', { path })).ok, path).toBe(false)
    }
    expect(await sandbox.calls('/api/upload')).toEqual([])
    expect(recordOf(main, await main.value('sources.attachFromStick', FILE)).original_name).toBe('Adeverință.pdf')
  })

  test('pulled out is asked for again', async () => {
    const { port, main, look } = await startWithStick()
    port.pull()
    expect((await main.call('sources.attachFromStick', FILE)).failure.problem).toBe('stick-missing')
    expect(await look()).toBe('no-stick')
  })

  test('left behind is hidden from later visits until it is pulled out', async () => {
    const { port, main, look } = await startWithStick()
    for (let visit = 0; visit < 2; visit++) {
      await main.call('visit.end')
      expect(await look()).toBe('left-behind')
      expect((await main.call('sources.attachFromStick', FILE)).failure.kind).toBe('forbidden')
    }

    port.pull()
    await expect.poll(look, PATIENCE).toBe('no-stick')
    port.insert({ 'Adeverință.pdf': samplePdf() })
    expect(await look()).toBe('folder')
  })

  test('left behind stays hidden beside a second one, which can be used', async () => {
    const { port, main, look } = await startWithStick()
    await main.call('visit.end')
    expect(await look()).toBe('left-behind')
    const second = port.other('A')
    second.insert({ 'act.pdf': samplePdf() })
    symlinkSync(port.mount, join(second.mount, 'link'))

    for (const path of ['', '0']) {
      const top = await main.value('sources.listStick', { path })
      expect(top).toMatchObject({ entries: [{ name: 'A' }], total: 1, leftBehind: true })
    }
    for (const path of [FILE.path, '0/A/link/Adeverință.pdf']) {
      expect((await main.call('sources.attachFromStick', { path })).ok, path).toBe(false)
    }
    expect(await sandbox.calls('/api/upload')).toEqual([])
    expect((await main.value('sources.attachFromStick', { path: '0/A/act.pdf' })).name).toBe('act.pdf')
    second.pull()
    expect(await main.value('sources.listStick', { path: '' })).toEqual({ kind: 'left-behind' })
  })

  test('mounted on a configured folder is hidden too, though nobody browsed it', async () => {
    const [first, second] = [stickAt(scratchFolder()), stickAt(scratchFolder())]
    const main = await start({ usb: { folders: [first.mount, second.mount] } })
    const names = async () => (await main.value('sources.listStick', { path: '' })).entries?.map(({ name }) => name)
    first.insert({ 'vechi.pdf': samplePdf(), 'Acte/vechi.pdf': samplePdf() })
    await main.call('visit.end')
    expect(await names()).toBeUndefined()
    second.insert({ 'nou.pdf': samplePdf() })
    expect(await names()).toEqual(['nou.pdf'])
  })

  test('that is in at start is left behind, whatever the last run knew', async () => {
    const port = usbPort(scratchFolder())
    port.insert({ 'Adeverință.pdf': samplePdf() })
    const main = await start({ usb: port.config })
    const look = async () => (await main.value('sources.listStick', { path: '' })).kind
    expect(await look()).toBe('left-behind')
    expect((await main.call('sources.attachFromStick', FILE)).failure.kind).toBe('forbidden')

    port.pull()
    expect(await look()).toBe('no-stick')
    port.insert({ 'Adeverință.pdf': samplePdf() })
    expect(await look()).toBe('folder')
  })

  test('left behind is watched without its files being listed', async () => {
    const { main, look } = await startWithStick()
    await main.call('visit.end')
    await look()
    const [plugged, list] = [vi.spyOn(main.devices.usb, 'plugged'), vi.spyOn(main.devices.usb, 'list')]
    await expect.poll(() => plugged.mock.calls, PATIENCE).toEqual([[16]])
    expect(list).not.toHaveBeenCalled()
  })

  test('lists the newest first, and every paper of a long folder can be reached or searched for', async () => {
    const { port, main } = await startWithStick()
    const names = Array.from({ length: 520 }, (_, index) => `IMG_${index}.${['HEIC', 'jfif', 'tif'][index % 3]}`)
    port.insert(Object.fromEntries([...names, 'Scanare 12.03.2026', 'note.txt'].map((name) => [`DCIM/${name}`, ''])))
    names.forEach((name, index) => utimesSync(join(port.mount, 'DCIM', name), 1000 + index, 1000 + index))
    const view = (query) => main.value('sources.listStick', { path: '0/STICK/DCIM', ...query })

    const [first, rest] = [await view(), await view({ from: 500 })]
    expect([first.truncated, rest.truncated, first.total, first.otherFiles]).toEqual([true, false, 521, 1])
    const listed = [...first.entries, ...rest.entries].map(({ name }) => name)
    expect(listed).toEqual(['Scanare 12.03.2026', ...names.toReversed()])
    port.insert({ 'DCIM/Țiplă.pdf': '' })
    expect((await view({ search: 'tipla' })).entries).toMatchObject([{ name: 'Țiplă.pdf' }])
  })

  test('an empty mount point is not taken for one left behind', async () => {
    const { port, main, look } = await startWithStick()
    port.pull()
    mkdirSync(port.mount)
    await main.call('visit.end')
    await expect.poll(look, PATIENCE).toBe('folder')
  })
})
