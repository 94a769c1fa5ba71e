// As much of CUPS's own protocol (IPP, RFC 8010) as it takes to ask about jobs and to cancel them.
import type { RequestOptions } from 'node:http'
import { buffer } from 'node:stream/consumers'

export const TAG = {
  operation: 0x01,
  job: 0x02,
  end: 0x03,
  integer: 0x21,
  boolean: 0x22,
  enum: 0x23,
  name: 0x42,
  keyword: 0x44,
  uri: 0x45,
  charset: 0x47,
  language: 0x48,
}
/** Smaller tags begin a group of attributes. */
const FIRST_VALUE_TAG = 0x10
const HEADER_BYTES = 8
const REQUEST_DEADLINE_MS = 5_000

/** A further value of the attribute before it has the empty name. */
export type Attribute = [tag: number, name: string, value: string]
export type JobAttributes = Record<string, string | number>

export interface Answer {
  status: number
  jobs: JobAttributes[]
}

function encode([tag, name, value]: Attribute): Buffer {
  const sized = (text: string) => {
    const bytes = Buffer.from(text)
    return [bytes.length >> 8, bytes.length & 0xff, ...bytes]
  }
  return Buffer.from([tag, ...sized(name), ...sized(value)])
}

/** Throws if the answer is cut short. */
function decode(bytes: Buffer): Answer {
  let at = HEADER_BYTES
  function sized() {
    const start = at + 2
    at = start + bytes.readUInt16BE(at)
    return bytes.subarray(start, at)
  }

  const jobs: JobAttributes[] = []
  let group: JobAttributes = {}
  for (let tag = bytes.readUInt8(at++); tag !== TAG.end; tag = bytes.readUInt8(at++)) {
    if (tag < FIRST_VALUE_TAG) {
      group = {}
      if (tag === TAG.job) jobs.push(group)
    } else {
      const [name, value] = [sized().toString(), sized()]
      group[name] = tag === TAG.integer || tag === TAG.enum ? value.readInt32BE() : value.toString()
    }
  }
  return { status: bytes.readUInt16BE(2), jobs }
}

function addressOf(server: string): RequestOptions {
  const [, host = server, port = 631] = /^\[?(.*?)\]?:(\d+)$/.exec(server) ?? []
  return server.startsWith('/') ? { socketPath: server } : { host, port }
}

/** `server` is a socket's path, or `host:port`. Undefined when there was no whole answer. */
export async function askCups(server: string, operation: number, attributes: Attribute[], signal?: AbortSignal) {
  const body = Buffer.concat([
    // Version 2.0, the operation, and request number 1.
    Buffer.from([2, 0, 0, operation, 0, 0, 0, 1, TAG.operation]),
    encode([TAG.charset, 'attributes-charset', 'utf-8']),
    encode([TAG.language, 'attributes-natural-language', 'en']),
    ...attributes.map(encode),
    Buffer.from([TAG.end]),
  ])
  const deadline = AbortSignal.timeout(REQUEST_DEADLINE_MS)
  const options = {
    ...addressOf(server),
    method: 'POST',
    path: '/jobs/',
    headers: { 'content-type': 'application/ipp' },
    agent: false,
    signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
  }
  // Importing node:http loads all of fetch with it, which would hold up the window at start.
  const { request } = await import('node:http')
  return new Promise<Answer | undefined>((resolve) => {
    const giveUp = () => resolve(undefined)
    request(options, (response) => void buffer(response).then(decode).then(resolve, giveUp))
      .on('error', giveUp)
      .end(body)
  })
}
