// Pictures of each kind that people bring. `paint` gives a new upright picture of A4's proportions, as a PPM.
import { asAvif, asHeic, asWebp, shell, tiffOf } from './papers.js'
import { paddedTo } from './sample-files.js'

/** With `padding` bytes before its list of tags, as some phones write it. */
function withExif(jpeg, orientation, padding = 0) {
  const word = (number) => number.toString(16).padStart(4, '0')
  const tags = `0001 0112 0003 00000001 ${word(orientation)}0000 00000000`
  const exif = `ffe1${word(34 + padding)} 457869660000 4d4d002a 0000${word(8 + padding)} ${'00'.repeat(padding)} ${tags}`
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), jpeg.subarray(2)])
}

function box(type, content) {
  const header = Buffer.from(`\0\0\0\0${type}`)
  header.writeUInt32BE(8 + content.length)
  return Buffer.concat([header, content])
}

const turn = (quarters) => box('irot', Buffer.from([quarters]))
const mirror = (axis) => box('imir', Buffer.from([axis]))
/** 210 by 298 pixels, left of the middle and below it. */
const crop = box('clap', Buffer.from(Int32Array.of(210, 1, 298, 1, -61, 1, 100, 1).buffer).swap32())

/** Debian's encoder cannot crop, turn or mirror, so these properties are put into the file that it wrote. */
function withProperties(heif, properties) {
  const start = (type) => heif.indexOf(type) - 4
  const [list, links, places] = ['ipco', 'ipma', 'iloc'].map(start)
  let known = 0
  for (let at = list + 8; at < links; at += heif.readUInt32BE(at)) known++
  const added = Buffer.concat(properties)
  const grown = added.length + properties.length

  const file = Buffer.from(heif)
  const grow = (at, by) => file.writeUInt32BE(file.readUInt32BE(at) + by, at)
  for (const at of [start('meta'), start('iprp')]) grow(at, grown)
  grow(list, added.length)
  grow(links, properties.length)
  // Where the pixels of the first and only picture start, and how many properties it has.
  grow(places + 20, grown)
  const linksEnd = links + 19 + file[links + 18]
  file[links + 18] += properties.length
  const essential = Buffer.from(properties.map((_, index) => 0x80 + known + index + 1))
  return Buffer.concat([
    file.subarray(0, links),
    added,
    file.subarray(links, linksEnd),
    essential,
    file.subarray(linksEnd),
  ])
}

/** The entries are described in papers-compared.spec.js. */
export function pictureKinds(paint) {
  const as = (extension, options = '') =>
    shell(`convert in.ppm ${options} out.${extension}`, { 'in.ppm': paint() }, `out.${extension}`)
  const kept = (name, make) => ({ name, isKept: true, make })
  const oneBit = (options) => as('tif', `-colorspace Gray -threshold 50% -depth 1 ${options}`)
  const recoded = async (options, tiff) =>
    shell(`tiffcp ${options} in.tif out.tif`, { 'in.tif': await tiff }, 'out.tif')
  const pages = async (...tiffs) => tiffOf(await Promise.all(tiffs))
  const heif = (encode) => async () => encode(await as('jpg'))
  const avif = heif(asAvif)
  const heic = heif((jpeg) =>
    shell('heif-enc -q 45 -p preset=ultrafast in.jpg -o out.heic', { 'in.jpg': jpeg }, 'out.heic'),
  )
  const grainy = (extension, options = '') => as(extension, `-seed 1 -attenuate 0.5 +noise Gaussian ${options}`)
  const cutOff = (name, make, pad = (cut) => cut) => ({
    name: `${name}, cut off`,
    problem: 'cut-off',
    make: () => make().then((whole) => pad(whole.subarray(0, 0.7 * whole.length), whole.length)),
  })
  /** For what ImageMagick reads differently from a phone, or not at all. */
  const madeFrom = (name, source, make, more) => ({ name, ...more, source, make })
  const sideways = async () => withExif(await as('jpg'), 6)

  return [
    ...[1, 2, 3, 4, 5, 6, 7, 8].map((way) =>
      kept(`JPEG, orientation ${way}`, async () => withExif(await as('jpg'), way, 6 * way)),
    ),
    kept('JPEG, progressive and grey', () => as('jpg', '-interlace Plane -colorspace Gray')),
    kept('JPEG, CMYK', () => as('jpg', '-colorspace CMYK')),
    kept('JPEG with a film after it', async () => Buffer.concat([await as('jpg'), Buffer.alloc(5000, 'ftypmp42')])),
    kept('JPEG with a note in place of its end mark', async () =>
      Buffer.concat([(await as('jpg')).subarray(0, -2), Buffer.alloc(60, 'note')]),
    ),
    kept('JPEG, progressive, with no end mark', async () => (await as('jpg', '-interlace Plane')).subarray(0, -2)),
    { name: 'JPEG over 10 MB', make: async () => paddedTo(await sideways(), 11_000_000) },
    kept('PNG, partly transparent, of 16 bits', () => as('png', '-transparent black -define png:bit-depth=16')),
    kept('GIF', () => as('gif')),
    { name: 'BMP', make: () => as('bmp') },
    madeFrom('WebP, turned by Exif', sideways, asWebp),
    madeFrom('HEIC, turned by Exif', sideways, asHeic),
    madeFrom('AVIF, turned by Exif', sideways, asAvif),
    { name: 'HEIC, cropped and turned', make: async () => withProperties(await heic(), [crop, turn(3)]) },
    { name: 'AVIF, cropped', make: async () => withProperties(await avif(), [crop]) },
    ...[0, 1].map((axis) =>
      madeFrom(
        `AVIF, cropped, turned and mirrored on axis ${axis}`,
        () => as('jpg'),
        async (jpeg) => withProperties(await asAvif(jpeg), [crop, turn(1), mirror(axis)]),
        { shownAs: `-crop 210x298+44+248 +repage -rotate -90 ${axis === 0 ? '-flip' : '-flop'}` },
      ),
    ),
    { name: 'TIFF, CMYK, in tiles', make: () => recoded('-t', as('tif', '-colorspace CMYK -compress LZW')) },
    {
      name: 'TIFF of colour pages',
      make: () => pages(as('tif', '-compress JPEG'), as('tif', '-orient RightTop -compress Zip')),
    },
    {
      name: 'TIFF of black-and-white pages',
      isBlackAndWhite: true,
      make: () =>
        pages(
          oneBit('-compress Group4'),
          recoded('-c g4 -r 9999', oneBit('-define quantum:polarity=min-is-black -compress Zip')),
          recoded('-c g4 -r 16 -f lsb2msb', oneBit('-compress Group4')),
          oneBit('-orient RightTop -compress Fax'),
          oneBit('-define quantum:polarity=min-is-black -compress LZW'),
          oneBit('-sample 100%x50% -density 204x102 -units PixelsPerInch -compress Group4'),
        ),
    },
    { name: 'TIFF in ZSTD', problem: 'tiff-compression', make: () => recoded('-c zstd', as('tif')) },
    {
      name: 'TIFF of 101 pages',
      problem: 'too-many-pages',
      make: async () => tiffOf(Array(101).fill(await oneBit('-compress Group4'))),
    },
    ...['jpg', 'png', 'gif', 'webp', 'bmp'].map((extension) => cutOff(extension, () => grainy(extension))),
    cutOff('progressive JPEG', () => grainy('jpg', '-interlace Plane')),
    ...['jpg', 'png', 'gif'].map((extension) =>
      cutOff(`${extension} filled up with zeros`, () => grainy(extension), paddedTo),
    ),
    cutOff('TIFF of two pages', () => pages(grainy('tif'), grainy('tif'))),
    cutOff('HEIC', heic),
    cutOff('AVIF', avif),
  ]
}
