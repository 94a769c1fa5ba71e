// Files as people bring them, made with Debian's own tools, and ways to read back what arrived.
// Each page is four coloured quarters, so that one look tells whether it is whole and which way up it is.
import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { PDFDocument } from '@cantoo/pdf-lib'
import { samplePdf } from './sample-files.js'

const COLOURS = { r: [220, 30, 30], g: [30, 200, 30], b: [30, 30, 220], w: [255, 255, 255], k: [0, 0, 0] }

/** Quarters are named row by row. */
export const UPRIGHT = 'rgbw'
export const TURNED_RIGHT = 'brwg'
export const TURNED_LEFT = 'gwrb'

/** Runs commands in a folder that holds `files`, and gives the file `out` that they leave, or else what they print. */
export async function shell(script, files = {}, out = undefined) {
  const cwd = mkdtempSync(join(tmpdir(), 'dgitl-papers-'))
  try {
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, name), bytes)
    const { stdout } = await promisify(execFile)('sh', ['-ec', script], { cwd, encoding: 'buffer' })
    return out ? readFileSync(join(cwd, out)) : stdout
  } finally {
    rmSync(cwd, { recursive: true })
  }
}

/** `grain` keeps a picture from compressing, as a real camera's noise does. */
function pixels(quarters, { width = 600, height = 800, grain = 0 } = {}) {
  const header = Buffer.from(`P6 ${width} ${height} 255\n`)
  const data = new Uint8ClampedArray(3 * width * height)
  let random = 1
  for (let y = 0, at = 0; y < height; y++) {
    const [left, right] = [0, 1].map((side) => COLOURS[quarters[side + (y < height / 2 ? 0 : 2)]])
    for (let x = 0; x < width; x++) {
      random = (Math.imul(random, 1664525) + 1013904223) | 0
      const noise = ((random >> 24) * grain) >> 7
      const colour = x < width / 2 ? left : right
      for (let channel = 0; channel < 3; channel++) data[at++] = colour[channel] + noise
    }
  }
  return Buffer.concat([header, new Uint8Array(data.buffer)])
}

/** Anything that ImageMagick writes. `options` are its own, such as `-compress LZW`. */
export const picture = (extension, { quarters = UPRIGHT, options = '', ...size } = {}) =>
  shell(`convert in.ppm ${options} out.${extension}`, { 'in.ppm': pixels(quarters, size) }, `out.${extension}`)

/** Skia draws a very large picture several times faster than ImageMagick. */
async function plainJpeg(quarters, { width, height }) {
  const { Canvas } = await import('@napi-rs/canvas')
  const canvas = new Canvas(width, height)
  const context = canvas.getContext('2d')
  for (const [at, name] of [...quarters].entries()) {
    context.fillStyle = `rgb(${COLOURS[name]})`
    context.fillRect(((at % 2) * width) / 2, ((at >> 1) * height) / 2, width / 2, height / 2)
  }
  return canvas.encode('jpeg', 90)
}

/** As a phone held upright stores it: lying on its side, with Exif data that says to turn it right. */
export async function sidewaysJpeg(size = { width: 800, height: 600 }) {
  const jpeg = await (size.grain
    ? picture('jpg', { quarters: TURNED_LEFT, options: '-quality 90', ...size })
    : plainJpeg(TURNED_LEFT, size))
  const exif = 'ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000'
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), jpeg.subarray(2)])
}

export const asHeic = (jpeg) =>
  shell('heif-enc -q 45 -p preset=ultrafast -t 320 in.jpg -o out.heic', { 'in.jpg': jpeg }, 'out.heic')

export const asAvif = (jpeg) => shell('heif-enc --avif -p speed=9 in.jpg -o out.avif', { 'in.jpg': jpeg }, 'out.avif')
export const asWebp = (jpeg) => shell('convert in.jpg out.webp', { 'in.jpg': jpeg }, 'out.webp')

/** One TIFF of several. Each page keeps its own compression. */
export function tiffOf(pages) {
  const files = Object.fromEntries(pages.map((page, index) => [`${index}.tif`, page]))
  return shell(`tiffcp ${Object.keys(files).join(' ')} out.tiff`, files, 'out.tiff')
}

/** `options` are qpdf's, after `--encrypt`: the password to open it, the owner's, and the key length. */
export const encryptedPdf = (options, pdf = samplePdf()) =>
  shell(
    `qpdf --allow-weak-crypto --object-streams=generate --encrypt ${options} -- in.pdf out.pdf`,
    { 'in.pdf': pdf },
    'out.pdf',
  )

/** Laid out for the web: it has an end-of-file mark near its start as well. */
export const linearizedPdf = (pdf) => shell('qpdf --linearize in.pdf out.pdf', { 'in.pdf': pdf }, 'out.pdf')

/** A page of text, and then an A4 page for each JPEG. */
export async function pdfWithScans(text, jpegs) {
  const pdf = await PDFDocument.load(new Uint8Array(samplePdf({ text })))
  for (const jpeg of jpegs) {
    pdf.addPage([595, 842]).drawImage(await pdf.embedJpg(new Uint8Array(jpeg)), { width: 595, height: 842 })
  }
  return Buffer.from(await pdf.save())
}

/** Signed by poppler, with a certificate made on the spot. */
export const signedPdf = (pdf = samplePdf()) =>
  shell(
    `head -c 64 /dev/urandom > noise
     certutil -N -d . --empty-password
     certutil -S -d . -n test -s CN=semnatar.example -x -t C,C,C -g 2048 -z noise
     pdfsig -nssdir sql:. -add-signature -nick test in.pdf out.pdf`,
    { 'in.pdf': pdf },
    'out.pdf',
  )

export const hasValidSignature = async (pdf) =>
  (await shell('pdfsig -nocert in.pdf || true', { 'in.pdf': pdf })).includes('Signature is Valid')

export const textOf = async (pdf) => (await shell('pdftotext in.pdf -', { 'in.pdf': pdf })).toString()

function nearestColour(pixel) {
  const distance = (name) => Math.hypot(...COLOURS[name].map((value, channel) => value - pixel[channel]))
  const [nearest] = Object.keys(COLOURS).sort((a, b) => distance(a) - distance(b))
  return distance(nearest) < 80 ? nearest : '?'
}

/** The quarters of each page of a picture or a PDF, as a program that ignores Exif data shows them. */
export async function quartersOf(bytes) {
  const isPdf = Buffer.from(bytes).toString('latin1', 0, 4) === '%PDF'
  const draw = isPdf ? 'pdftoppm -scale-to 64 in page' : 'convert -define jpeg:size=256x256 in page-1.ppm'
  // The middle of the page only, since a picture on A4 has white borders.
  const sample = `convert page-*.ppm -gravity center -crop 60%x60%+0+0 +repage -sample '2x2!' -depth 8 rgb:-`
  const rgb = await shell(`${draw}; ${sample}`, { in: bytes })
  const colours = Array.from({ length: rgb.length / 3 }, (_, at) => nearestColour(rgb.subarray(3 * at, 3 * at + 3)))
  return colours.join('').match(/.{4}/g)
}

export async function sizeOf(bytes) {
  const [width, height] = (await shell(`identify -ping -format '%w %h' in`, { in: bytes })).toString().split(' ')
  return { width: Number(width), height: Number(height) }
}

/** A PNG of a few hundred bytes whose header claims this size. */
export async function pngClaiming(width, height) {
  const png = await picture('png', { width: 2, height: 2 })
  png.writeUInt32BE(width, 16)
  png.writeUInt32BE(height, 20)
  return png
}

/** A grey A4 scan at 100 dpi with dust, a dark edge and whatever ImageMagick is told to `draw` on it. */
export const scanWith = (draw) =>
  shell(
    `convert -seed 1 -size 827x1169 xc:'#dcdad2' -attenuate 0.3 +noise Gaussian -fill black \
       -draw 'rectangle 0,0 12,1169 point 200,300 point 500,900 rectangle 640,220 641,221' ${draw} out.jpg`,
    {},
    'out.jpg',
  )
