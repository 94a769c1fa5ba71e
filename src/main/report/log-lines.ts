// Reads an audit log as it may reach the office: cut by a power cut, compressed, or saved again by a Windows program.
import { createReadStream } from 'node:fs'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'

/** No event is nearly this long. The limit keeps a file with no line endings out of memory. */
const MAX_LINE_LENGTH = 65_536
const MAX_NAME_LENGTH = 100

export interface LogLine {
  atMs: number
  event: string
  /** The first release did not write it. */
  terminal: string | undefined
  fields: Record<string, unknown>
}

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

/** Undefined for a line that is damaged or is not an event. */
export function parseLine(text: string): LogLine | undefined {
  let fields: unknown
  try {
    // After a power cut, zeros can stand before a whole line.
    fields = JSON.parse(text.slice(text.indexOf('{')))
  } catch {
    return undefined
  }
  if (!isRecord(fields) || typeof fields.event !== 'string' || typeof fields.time !== 'string') return undefined
  const atMs = Date.parse(fields.time)
  const terminal = typeof fields.terminal === 'string' ? fields.terminal.slice(0, MAX_NAME_LENGTH).trim() : ''
  return Number.isNaN(atMs) ? undefined : { atMs, event: fields.event, terminal: terminal || undefined, fields }
}

/** The lines that are not blank, a batch at a time. */
export async function* readLines(path: string): AsyncGenerator<string[]> {
  const file = createReadStream(path)
  // An error reaches the loop below, so the pipeline's own callback has nothing to do.
  const chunks: AsyncIterable<Buffer> = /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => undefined) : file
  let decoder: TextDecoder | undefined
  let rest = ''
  for await (const chunk of chunks) {
    // Windows PowerShell joins files into UTF-16.
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8')
    const lines = (rest + decoder.decode(chunk, { stream: true })).split('\n')
    rest = (lines.pop() ?? '').slice(-MAX_LINE_LENGTH)
    yield lines.map((line) => line.trim()).filter(Boolean)
  }
  if (rest.trim()) yield [rest.trim()]
}
