import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { asHeic, picture, shell, tiffOf } from '../support/papers.js'
import { launchProbedKiosk } from '../support/probed-app.js'
import { mediansInTurns } from './statistics.js'

/** Longer than the converter's process is kept, so that every round has a new one, as a citizen does. */
const UNTIL_CONVERTER_CLOSED_MS = 4000
/** Nobody finds their file sooner after opening the chooser. */
const CHOOSING_MS = 2000
const MB = 2 ** 20

/** The time to attach a file, against that of a program that is given its path and the path of `output`. */
async function attachingAgainst(bench, { name, bytes, rounds }, [program, ...options], output) {
  const path = join(bench.folder, name)
  writeFileSync(path, bytes)
  async function programMs() {
    await pause(UNTIL_CONVERTER_CLOSED_MS)
    const startedAtMs = performance.now()
    execFileSync(program, [...options, path, join(bench.folder, output)])
    return performance.now() - startedAtMs
  }

  const kiosk = await launchProbedKiosk(bench)
  async function attachMs() {
    await kiosk.inPage(() => void window.dgitl['attachments.warmUp']({}))
    await pause(CHOOSING_MS)
    return kiosk.inPage(async (name) => {
      const startedAtMs = performance.now()
      const { failure } = await window.dgitl['attachments.upload']({ name, bytes: window.file })
      if (failure) throw new Error(JSON.stringify(failure))
      return performance.now() - startedAtMs
    }, name)
  }
  try {
    await kiosk.inPage((base64) => void (window.file = Uint8Array.fromBase64(base64)), bytes.toString('base64'))
    return await mediansInTurns(rounds, attachMs, programMs)
  } finally {
    await kiosk.close()
  }
}

export async function heic(bench) {
  // The grain makes it about as large as a phone's photo.
  const bytes = await asHeic(await picture('jpg', { width: 4032, height: 3024, grain: 9, options: '-quality 95' }))
  const medians = await attachingAgainst(bench, { name: 'photo.heic', bytes, rounds: 7 }, ['heif-convert'], 'photo.jpg')
  const what = `12 MP HEIC of ${(bytes.length / MB).toFixed(1)} MB attached / heif-convert`
  return [{ what, unit: 'ms', target: 1.5, ...medians }]
}

/** An A4 page full of small print, as an office scanner stores it: 300 dpi, in Group 4. */
async function densePage() {
  const { Canvas } = await import('@napi-rs/canvas')
  const canvas = new Canvas(2480, 3508)
  const context = canvas.getContext('2d')
  context.font = '40px serif'
  const line = 'Vanzatorul declara ca imobilul nu este grevat de sarcini si ca impozitele sunt achitate la zi. '.repeat(
    2,
  )
  for (let row = 0; row < 56; row++) context.fillText(line.slice(row, row + 105), 150, 200 + 56 * row)
  const options = '-background white -flatten -threshold 50% -density 300 -compress Group4'
  return shell(`convert in.png ${options} out.tif`, { 'in.png': await canvas.encode('png') }, 'out.tif')
}

export async function scan(bench) {
  const bytes = await tiffOf(Array(60).fill(await densePage()))
  const medians = await attachingAgainst(
    bench,
    { name: 'scan.tif', bytes, rounds: 3 },
    ['tiffcp', '-c', 'g4'],
    'copy.tif',
  )
  const sent = await bench.sandbox.uploadedFile((await bench.sandbox.uploads()).at(-1).id)
  return [
    { what: '60 black-and-white pages attached / tiffcp', unit: 'ms', target: 1.5, ...medians },
    { what: 'Their PDF / their TIFF', unit: 'MB', target: 1.1, ours: sent.length / MB, yardstick: bytes.length / MB },
  ]
}
