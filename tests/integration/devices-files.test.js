import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { open } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { createDisk } from '../../src/main/devices/disk'
import { checkAttachment } from '../../src/main/papers/file-check'
import { MAX_ATTACHMENT_BYTES } from '../../src/shared/limits.ts'
import { createUsbFiles } from '../../src/main/devices/usb-files'
import { paddedTo, sampleGif, sampleJpeg, samplePdf, samplePng } from '../support/sample-files.js'

const file = (problem) => ({ ok: false, failure: { kind: 'file', problem } })
const device = (problem) => ({ ok: false, failure: { kind: 'device', problem } })

let folder
const at = (path) => join(folder, path)
function put(path, bytes = samplePdf()) {
  fs.mkdirSync(dirname(at(path)), { recursive: true })
  fs.writeFileSync(at(path), bytes)
}

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'dgitl-files-'))
})
afterEach(() => {
  vi.restoreAllMocks()
  fs.rmSync(folder, { recursive: true })
})

describe('attachments', () => {
  test.each([
    ['application/pdf', samplePdf()],
    ['image/png', samplePng()],
    ['image/jpeg', sampleJpeg()],
    ['image/gif', sampleGif()],
  ])('%s is known by its content', async (mediaType, bytes) => {
    expect((await checkAttachment({ name: 'act.pdf', bytes })).value).toEqual({ name: 'act.pdf', bytes, mediaType })
  })

  test('empty, oversized and foreign files are refused', async () => {
    const check = (bytes) => checkAttachment({ name: 'act.pdf', bytes })
    expect(await check(new Uint8Array())).toEqual(file('empty'))
    expect((await check(paddedTo(samplePdf(), MAX_ATTACHMENT_BYTES))).ok).toBe(true)
    expect(await check(paddedTo(samplePdf(), MAX_ATTACHMENT_BYTES + 1))).toEqual(file('too-large'))
    for (const content of ['MZ program', '<svg/>', 'PK\x03\x04', '%', '\0\0\0\0']) {
      expect(await check(Buffer.from(content))).toEqual(file('wrong-type'))
    }
  })

  test.each([
    ['Adeverință de venit (2).PDF', 'Adeverință de venit (2).PDF'],
    ['../../acte/a.pdf', 'a.pdf'],
    ['C:\\Acte\\a.pdf', 'a.pdf'],
    ['a\r\n\0\u202eb.pdf', 'ab.pdf'],
    ['a.exe', 'a.exe.pdf'],
    ['..', 'document.pdf'],
    ['', 'document.pdf'],
    [`${'ș'.repeat(300)}.pdf`, `${'ș'.repeat(196)}.pdf`],
  ])('name %#', async (name, cleaned) => {
    expect((await checkAttachment({ name, bytes: samplePdf() })).value.name).toBe(cleaned)
  })
})

describe('a USB stick', () => {
  const usb = (options) => createUsbFiles({ roots: [at('absent'), at('stick')], ...options })
  const names = async (path) => (await usb().list(path)).value.entries.map((entry) => entry.name)

  test('is browsed and read', async () => {
    for (const name of ['act 10.pdf', 'act 2.PDF', 'note.txt', '._act.pdf', '$RECYCLE.BIN/x.pdf']) put(`stick/${name}`)
    put('stick/Țară/poză.png', samplePng())

    expect(await usb().available()).toBe(true)
    expect(await names('')).toEqual(['Țară', 'act 2.PDF', 'act 10.pdf'])
    const top = (await usb().list('')).value
    const entry = { kind: 'file', name: 'poză.png', path: '1/Țară/poză.png', sizeBytes: samplePng().length }
    expect((await usb().list(top.entries[0].path)).value).toEqual({ entries: [entry], truncated: false })
    const bytes = new Uint8Array(samplePng())
    expect((await usb().read(entry.path)).value).toEqual({ name: 'poză.png', bytes, mediaType: 'image/png' })
  })

  test('shows and gives nothing outside its root, and nothing but plain files', async () => {
    put('stick/act.pdf')
    put('stick-2/secret.pdf')
    fs.symlinkSync(at('stick-2/secret.pdf'), at('stick/link.pdf'))
    fs.symlinkSync(at('stick-2'), at('stick/out'))
    fs.symlinkSync('loop.pdf', at('stick/loop.pdf'))
    execFileSync('mkfifo', [at('stick/pipe.pdf')])

    expect(await names('')).toEqual(['act.pdf'])
    const paths = ['1/link.pdf', '1/out', '1/out/secret.pdf', '1/..', '1/../stick-2/secret.pdf', '1/pipe.pdf']
    for (const path of [...paths, '1/loop.pdf', '1/a\0.pdf', '7/act.pdf', 'length', at('stick-2/secret.pdf')]) {
      expect(await usb().read(path), path).toEqual(file('unreadable'))
      expect(await usb().list(path), path).toEqual(file('unreadable'))
    }
  })

  test('has its files checked, a huge one without being read', async () => {
    put('stick/gol.pdf', '')
    put('stick/fals.pdf', 'text')
    put('stick/film.pdf')
    fs.truncateSync(at('stick/film.pdf'), 2 ** 36)
    expect(await usb().read('1/gol.pdf')).toEqual(file('empty'))
    expect(await usb().read('1/fals.pdf')).toEqual(file('wrong-type'))
    expect(await usb().read('1/film.pdf')).toEqual(file('too-large'))
  })

  test('says when a folder has more than it lists', async () => {
    for (let index = 0; index < 501; index++) put(`stick/${index}.jpg`, '')
    const { entries, truncated } = (await usb().list('')).value
    expect([entries.length, truncated]).toEqual([500, true])
  })

  test('that is pulled out, before or during a read, is reported missing', async () => {
    put('stick/act.pdf')
    const handle = await open(at('stick/act.pdf'))
    await handle.close()
    const inputError = Object.assign(new Error('i/o error'), { code: 'EIO' })
    vi.spyOn(Object.getPrototypeOf(handle), 'read').mockRejectedValueOnce(inputError)
    expect(await usb().read('1/act.pdf')).toEqual(device('stick-missing'))

    fs.rmSync(at('stick/act.pdf'))
    expect(await usb().available()).toBe(false)
    expect(await usb().list('')).toEqual(device('stick-missing'))
    expect(await usb().read('1/act.pdf')).toEqual(device('stick-missing'))
  })

  test('that hangs is given up, is not read again meanwhile, and works once it answers', async () => {
    put('stick/act.pdf')
    const handle = await open(at('stick/act.pdf'))
    await handle.close()
    let answer
    const hang = new Promise((resolve) => (answer = resolve))
    const read = vi.spyOn(Object.getPrototypeOf(handle), 'read').mockReturnValueOnce(hang)

    const stick = usb({ deadlineMs: 1000 })
    expect(await stick.read('1/act.pdf')).toEqual(device('stick-missing'))
    expect((await stick.read('1/act.pdf', AbortSignal.timeout(50))).failure).toEqual({ kind: 'cancelled' })
    expect(read).toHaveBeenCalledOnce()
    answer({ bytesRead: 0 })
    expect((await stick.read('1/act.pdf')).ok).toBe(true)
  })
})

describe('the disk', () => {
  const disk = createDisk()

  test('reports its free space', async () => {
    expect((await disk.freeBytes(folder)).value).toBeGreaterThan(1024 * 1024)
    expect((await disk.freeBytes(at('absent'))).failure).toEqual({ kind: 'not-found' })
  })

  test('saves, and tells a full disk from other failures', async () => {
    expect((await disk.save(at('dovadă.pdf'), samplePdf())).ok).toBe(true)
    expect(fs.readFileSync(at('dovadă.pdf'))).toEqual(samplePdf())

    fs.symlinkSync('/dev/full', at('full.pdf'))
    expect(await disk.save(at('full.pdf'), samplePdf())).toEqual(device('disk-full'))
    expect(await disk.save(at('absent/a.pdf'), samplePdf())).toEqual(device('save-failed'))
  })

  test('leaves no half-written file', async () => {
    put('a.pdf')
    const visit = new AbortController()
    const saving = disk.save(at('a.pdf'), samplePdf(), visit.signal)
    visit.abort()
    expect((await saving).failure).toEqual({ kind: 'cancelled' })
    await expect.poll(() => fs.readdirSync(folder), { timeout: 10_000 }).toEqual([])
  })
})
