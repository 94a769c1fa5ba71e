import type { RequestOptions } from 'node:http'
import { buffer } from 'node:stream/consumers'

// Two requests that the CUPS commands cannot make, sent in its own protocol (IPP). In CUPS 2.4, `cancel -x` leaves
// a job's history and file behind, and `lpstat` does not tell a printed job from a cancelled one.

export interface CupsJob {
  /** As `lpstat -H` prints it: a socket's path, or `host:port`. */
  server: string
  id: string
  owner: string
}

/** `forgotten`: the job has left the queue of a CUPS that keeps no history. */
export type JobState = 'under-way' | 'printed' | 'forgotten' | 'failed'

const REQUEST_DEADLINE_MS = 5_000
const OPERATION = { cancelJob: 0x08, getJobAttributes: 0x09 }
const TAG = {
  operation: 0x01,
  end: 0x03,
  boolean: 0x22,
  enum: 0x23,
  name: 0x42,
  keyword: 0x44,
  uri: 0x45,
  charset: 0x47,
  language: 0x48,
}
const STATE = { stopped: 6, completed: 9 }
const STATUS_NOT_FOUND = 0x0406

function attribute(tag: number, name: string, value: string): Buffer {
  const sized = (text: string) => {
    const bytes = Buffer.from(text)
    return [bytes.length >> 8, bytes.length & 0xff, ...bytes]
  }
  return Buffer.from([tag, ...sized(name), ...sized(value)])
}

function addressOf(server: string): RequestOptions {
  const [, host = server, port = 631] = /^\[?(.*?)\]?:(\d+)$/.exec(server) ?? []
  return server.startsWith('/') ? { socketPath: server } : { host, port }
}

/** The answer, or `undefined` when there was none. */
async function send({ server, id, owner }: CupsJob, operation: number, detail: Buffer, signal?: AbortSignal) {
  const body = Buffer.concat([
    // Version 2.0, the operation, and request number 1.
    Buffer.from([2, 0, 0, operation, 0, 0, 0, 1, TAG.operation]),
    attribute(TAG.charset, 'attributes-charset', 'utf-8'),
    attribute(TAG.language, 'attributes-natural-language', 'en'),
    attribute(TAG.uri, 'job-uri', `ipp://localhost/jobs/${id}`),
    attribute(TAG.name, 'requesting-user-name', owner),
    detail,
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
  return new Promise<Buffer | undefined>((resolve) => {
    const giveUp = () => resolve(undefined)
    request(options, (response) => void buffer(response).then(resolve, giveUp))
      .on('error', giveUp)
      .end(body)
  })
}

export async function jobState(job: CupsJob, signal?: AbortSignal): Promise<JobState> {
  const wanted = attribute(TAG.keyword, 'requested-attributes', 'job-state')
  const answer = await send(job, OPERATION.getJobAttributes, wanted, signal)
  if (!answer || answer.length < 4) return 'failed'
  if (answer.readUInt16BE(2) === STATUS_NOT_FOUND) return 'forgotten'

  // The state is the last of its value's four bytes.
  const lead = attribute(TAG.enum, 'job-state', '\0\0\0\0').subarray(0, -1)
  const state = answer.includes(lead) ? answer[answer.indexOf(lead) + lead.length] : undefined
  if (state === STATE.completed) return 'printed'
  return state !== undefined && state < STATE.stopped ? 'under-way' : 'failed'
}

/** Cancels the job if it is still under way, and deletes its file and its history. */
export async function purgeJob(job: CupsJob, signal?: AbortSignal): Promise<void> {
  await send(job, OPERATION.cancelJob, attribute(TAG.boolean, 'purge-job', '\x01'), signal)
}
