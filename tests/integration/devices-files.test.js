import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { open } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { createDisk } from '../../src/main/devices/disk'
import { createMountedSticks } from '../../src/main/devices/mounted-sticks'
import { samplePdf } from '../support/sample-files.js'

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

describe('a USB stick', () => {
  const MAX_BYTES = 20_000_000
  const usb = (options) => createMountedSticks({ roots: [at('absent'), at('stick')], ...options })
  const names = async (path) => (await usb().list(path)).value.map((entry) => entry.name).sort()

  test('is browsed and read', async () => {
    for (const name of ['act.pdf', 'note.txt', '._act.pdf', '$RECYCLE.BIN/x.pdf']) put(`stick/${name}`)
    const content = randomBytes(9_000_000)
    put('stick/Țară/poză.png', content)

    expect(await names('')).toEqual(['act.pdf', 'note.txt', 'Țară'])
    const [entry] = (await usb().list('1/Țară')).value
    expect(entry).toMatchObject({ kind: 'file', name: 'poză.png', path: '1/Țară/poză.png', sizeBytes: content.length })
    const { name, bytes } = (await usb().read(entry.path, MAX_BYTES)).value
    expect([name, content.equals(bytes)]).toEqual(['poză.png', true])
  })

  test('has its names in Windows-1250 read', async () => {
    const inWindows1250 = (path) => Buffer.concat([Buffer.from(at('stick/')), Buffer.from(path, 'latin1')])
    fs.mkdirSync(at('stick'))
    fs.mkdirSync(inWindows1250('Ma\xbain\xe3'))
    fs.writeFileSync(inWindows1250('Ma\xbain\xe3/V\xe2nzare \xeen \xfear\xe3.pdf'), samplePdf())

    const [inside] = (await usb().list('')).value
    expect(inside.name).toBe('Ma\u015fină')
    expect((await usb().plugged(5)).value).toMatchObject([{ path: inside.path }])
    const [entry] = (await usb().list(inside.path)).value
    const read = { name: 'Vânzare în \u0163ară.pdf', bytes: new Uint8Array(samplePdf()) }
    expect((await usb().read(entry.path, MAX_BYTES)).value).toEqual(read)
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
    const respelled = ['1/.2e2e', '1//act.pdf', `1/.${Buffer.from('act.pdf').toString('hex')}`]
    for (const path of [
      ...paths,
      ...respelled,
      '1/loop.pdf',
      '1/a\0.pdf',
      '7/act.pdf',
      'length',
      at('stick-2/secret.pdf'),
    ]) {
      expect(await usb().read(path, MAX_BYTES), path).toEqual(file('unreadable'))
      expect(await usb().list(path), path).toEqual(file('unreadable'))
    }
  })

  test('refuses a huge file without reading it', async () => {
    put('stick/film.pdf')
    fs.truncateSync(at('stick/film.pdf'), 2 ** 36)
    expect(await usb().read('1/film.pdf', MAX_BYTES)).toEqual(file('too-large-to-open'))
  })

  test('that is pulled out, before or during a read, is reported missing', async () => {
    put('stick/act.pdf')
    const handle = await open(at('stick/act.pdf'))
    await handle.close()
    const inputError = Object.assign(new Error('i/o error'), { code: 'EIO' })
    vi.spyOn(Object.getPrototypeOf(handle), 'read').mockRejectedValueOnce(inputError)
    expect(await usb().read('1/act.pdf', MAX_BYTES)).toEqual(device('stick-missing'))

    fs.rmSync(at('stick/act.pdf'))
    expect((await usb().plugged()).value).toEqual([])
    expect(await usb().list('')).toEqual(device('stick-missing'))
    expect(await usb().read('1/act.pdf', MAX_BYTES)).toEqual(device('stick-missing'))
  })

  test('that hangs is given up, is not read again meanwhile, and works once it answers', async () => {
    put('stick/act.pdf')
    const handle = await open(at('stick/act.pdf'))
    await handle.close()
    let answer
    const hang = new Promise((resolve) => (answer = resolve))
    const read = vi.spyOn(Object.getPrototypeOf(handle), 'read').mockReturnValueOnce(hang)

    const stick = usb({ deadlineMs: 1000 })
    expect(await stick.read('1/act.pdf', MAX_BYTES)).toEqual(device('stick-missing'))
    expect((await stick.read('1/act.pdf', MAX_BYTES, AbortSignal.timeout(50))).failure).toEqual({ kind: 'cancelled' })
    expect(read).toHaveBeenCalledOnce()
    answer({ bytesRead: 0 })
    expect((await stick.read('1/act.pdf', MAX_BYTES)).ok).toBe(true)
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

  test('called off, it leaves no half-written file, and spares one that it had not begun to replace', async () => {
    put('a.pdf')
    const visit = new AbortController()
    const watcher = fs.watch(folder, () => visit.abort())
    const savings = ['b.pdf', 'a.pdf'].map((name) => disk.save(at(name), new Uint8Array(20e6), visit.signal))
    for (const { failure } of await Promise.all(savings)) expect(failure).toEqual({ kind: 'cancelled' })
    watcher.close()
    // Saves take turns, so this one ends after those have.
    await disk.save(at('c.pdf'), samplePdf())
    expect(fs.readdirSync(folder)).toEqual(['a.pdf', 'c.pdf'])
  })
})
