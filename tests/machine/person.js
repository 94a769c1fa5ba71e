// Someone in front of the machine. They read its screen, touch it and press keys, all through QEMU's hardware.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { PANEL, until } from './machine.js'

const TABLET_RANGE = 32_767
const SAME_PLACE_PX = 10
const KEY_NAMES = { '!': 'shift-1' }
/** Tesseract misses the light buttons on the dark header, unless the header is painted over. */
const PAINT_OVER_HEADER = [
  ...'-bordercolor black -border 1 -fuzz 40% -fill white -draw'.split(' '),
  'color 0,0 floodfill',
]
/** Nor does it read white letters on a dark button, unless they are all that is left. */
const KEEP_WHITE_LETTERS = [
  ...'-threshold 65% -bordercolor white -border 1 -fill black -draw'.split(' '),
  'color 0,0 floodfill',
  '-negate',
]
/** A word that it misreads in one way it reads in another, so each reading takes the next. */
const WAYS = [
  { zoom: 1.5, filter: PAINT_OVER_HEADER },
  { zoom: 1, filter: PAINT_OVER_HEADER },
  { zoom: 1, filter: KEEP_WHITE_LETTERS },
  { zoom: 1.25, filter: PAINT_OVER_HEADER },
]

/** Text recognition is unsure of accents and capitals. */
const plain = (text) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '')

export class Person {
  /** The screen is mounted on its side, for `--rotate left`. */
  isPortrait = false
  /** Screenshots are saved under this name. */
  scene = 'start'
  readings = 0
  known = new Map()

  constructor(machine, shotsFolder) {
    this.machine = machine
    this.shotsFolder = shotsFolder
  }

  /** Has QEMU write what the monitor shows, and returns the path. */
  async dump() {
    const raw = join(this.machine.folder, 'screen.ppm')
    await this.machine.ask('screendump', { filename: raw })
    return raw
  }

  /** Saves a dump upright, and returns the path. */
  save(raw) {
    const path = join(this.shotsFolder, `${this.scene}.png`)
    execFileSync('convert', [raw, '-rotate', this.isPortrait ? '90' : '0', '-quality', '10', path])
    return path
  }

  async screenshot() {
    return this.save(await this.dump())
  }

  /** The words on the screen, each with its middle. Reading is slow, so the same picture is not read twice. */
  async read() {
    const way = this.readings++ % WAYS.length
    const raw = await this.dump()
    const key = [this.scene, this.isPortrait, way, hash('sha1', readFileSync(raw))].join()
    if (!this.known.has(key)) this.known.set(key, this.wordsIn(this.save(raw), WAYS[way]))
    return this.known.get(key)
  }

  wordsIn(picture, { zoom, filter }) {
    const prepare = ['-colorspace', 'gray', ...filter, '-resize', `${zoom * 100}%`]
    const input = execFileSync('convert', [picture, ...prepare, 'pgm:-'], { maxBuffer: Infinity })
    const table = execFileSync('tesseract', ['-', '-', '-l', 'ron', '--psm', '11', 'tsv'], {
      input,
      encoding: 'utf8',
      env: { ...process.env, OMP_THREAD_LIMIT: '1' },
      stdio: 'pipe',
    })
    return table
      .split('\n')
      .slice(1)
      .map((row) => row.split('\t').slice(6))
      .map(([left, top, width, height, , text = '']) => ({
        text: plain(text),
        x: (Number(left) + width / 2) / zoom,
        y: (Number(top) + height / 2) / zoom,
      }))
      .filter(({ text }) => text)
  }

  /** Where the phrase starts, if it is on the screen now. */
  async find(phrase) {
    const wanted = phrase.split(' ').map(plain)
    const words = await this.read()
    return words.find((word, at) => wanted.every((text, offset) => words[at + offset]?.text === text))
  }

  async doesNotSee(phrase) {
    for (let way = 0; way < WAYS.length; way++) assert.equal(await this.find(phrase), undefined)
  }

  sees(phrase) {
    return until(`"${phrase}" on the screen`, () => this.find(phrase))
  }

  async point({ x, y }) {
    const onPanel = this.isPortrait ? { x: y, y: PANEL.height - x } : { x, y }
    const along = (axis, size) => ({
      type: 'abs',
      data: { axis, value: Math.round((onPanel[axis] / size) * TABLET_RANGE) },
    })
    await this.send(along('x', PANEL.width), along('y', PANEL.height))
  }

  /** A page that is still loading moves its controls, so the phrase must be seen twice in one place. */
  async seesAtRest(phrase) {
    const seen = []
    return until(`"${phrase}" to stay in one place`, async () => {
      const now = await this.sees(phrase)
      if (seen.some(({ x, y }) => Math.hypot(now.x - x, now.y - y) < SAME_PLACE_PX)) return now
      seen.push(now)
      return undefined
    })
  }

  async touch(phrase) {
    await this.point(await this.seesAtRest(phrase))
    for (const down of [true, false]) await this.send({ type: 'btn', data: { button: 'left', down } })
    await sleep(2000)
    // Where there is a pointer, it would cover the words.
    await this.point({ x: 5, y: 500 })
  }

  /** Keys that are held together, as in `ctrl-alt-f2`. They go to the keyboard that was plugged in last. */
  async press(chord) {
    const keys = chord.split('-')
    const event = (down) => (data) => ({ type: 'key', data: { down, key: { type: 'qcode', data } } })
    await this.send(...keys.map(event(true)), ...keys.toReversed().map(event(false)))
  }

  async type(text) {
    for (const letter of text) {
      const key = KEY_NAMES[letter] ?? letter.toLowerCase()
      await this.press(letter === letter.toLowerCase() ? key : `shift-${key}`)
    }
  }

  async send(...events) {
    await this.machine.ask('input-send-event', { events })
    // QEMU queues only 16 events, and a lost release leaves a key held. So this waits on the machine's own slow clock.
    await this.machine.run('sleep 0.1')
  }
}
