// A network scanner writes a file bit by bit and may pause between pages, so a size that has stopped growing is not
// enough. These checks look for the end that each format must have.

const TIFF = { stripOffsets: 273, stripByteCounts: 279, short: 3, entryBytes: 12, maxPages: 1000 }

const startsWith = (bytes: Buffer, text: string) => bytes.toString('latin1', 0, text.length) === text

export const isTiff = (bytes: Buffer) => startsWith(bytes, 'II*\0') || startsWith(bytes, 'MM\0*')

/** Follows the chain of page directories. Reading past the end throws. */
function holdsEveryTiffPage(bytes: Buffer): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const isLittleEndian = startsWith(bytes, 'II')
  const short = (at: number) => view.getUint16(at, isLittleEndian)
  const long = (at: number) => view.getUint32(at, isLittleEndian)

  function lastValue(entry: number) {
    const [size, read] = short(entry + 2) === TIFF.short ? [2, short] : [4, long]
    const length = size * long(entry + 4)
    return read((length > 4 ? long(entry + 8) : entry + 8) + length - size)
  }

  let pages = 0
  for (let directory = long(4); directory !== 0 && pages < TIFF.maxPages; pages++) {
    const end = directory + 2 + TIFF.entryBytes * short(directory)
    let pictureEnd = 0
    for (let entry = directory + 2; entry < end; entry += TIFF.entryBytes) {
      if (short(entry) === TIFF.stripOffsets || short(entry) === TIFF.stripByteCounts) pictureEnd += lastValue(entry)
    }
    if (end === directory + 2 || pictureEnd > bytes.length) return false
    directory = long(end)
  }
  return pages > 0
}

/** False for anything but a PDF, JPEG, PNG or TIFF that has been written to its end. */
export function isWholeFile(bytes: Buffer): boolean {
  const tail = bytes.subarray(-1024).toString('latin1')
  if (startsWith(bytes, '\xff\xd8\xff')) return /\xff\xd9[\0\xff\s]*$/.test(tail)
  if (startsWith(bytes, '\x89PNG')) return tail.slice(-8).startsWith('IEND')
  if (!isTiff(bytes)) return bytes.subarray(0, 1024).includes('%PDF-') && /%%EOF[\0\s]*$/.test(tail)
  try {
    return holdsEveryTiffPage(bytes)
  } catch {
    return false
  }
}
