import { appendFile, open } from 'node:fs/promises'
import { join } from 'node:path'
import type { Writable } from 'node:stream'
import type { AuditEvents } from './audit-events'

/** `v` is the format's version. `level` is part of the released format: 30 means "info" to tools that read pino's logs. */
const LINE_START = { level: 30, v: 1 }
const FILE_NAME = 'audit.log'
const FILES_KEPT = 10

export interface AuditLog {
  record<Event extends keyof AuditEvents>(event: Event, fields: AuditEvents[Event]): void
}

export interface AuditSource {
  on<Event extends keyof AuditEvents>(event: Event, listener: (fields: AuditEvents[Event]) => void): void
}

type Listeners = { [Event in keyof AuditEvents]?: ((fields: AuditEvents[Event]) => void)[] }

export interface AuditFile extends AuditLog, AuditSource {
  /** Every line from now on carries this name, so that it can be told from another terminal's wherever it is copied. */
  nameTerminal(name: string): void
  /** Resolves once what was recorded has been written, or has failed to be. */
  close(): Promise<void>
}

export const logFolderOf = (profileFolder: string) => join(profileFolder, 'logs')

/** A power cut or a full disk leaves half a line, which would swallow the next one. */
async function endBrokenLine(path: string) {
  const file = await open(path)
  try {
    const { size } = await file.stat()
    const { buffer } = await file.read(Buffer.alloc(1), 0, 1, Math.max(0, size - 1))
    if (size > 0 && buffer.toString() !== '\n') await appendFile(path, '\n')
  } finally {
    await file.close()
  }
}

async function openFile(folder: string, onBroken: () => void) {
  const [{ createStream }] = await Promise.all([
    import('rotating-file-stream'),
    endBrokenLine(join(folder, FILE_NAME)).catch(() => undefined),
  ])
  const file: Writable = createStream(FILE_NAME, { path: folder, size: '5M', rotate: FILES_KEPT, mode: 0o600 })
  return file.on('error', onBroken)
}

/** Rotated JSON lines. On a full disk lines are lost, and the file is opened again for the next event. */
export function createAuditLog(folder: string): AuditFile {
  let opened: Promise<Writable> | undefined
  const forget = () => (opened = undefined)
  const listeners: Listeners = {}
  let terminal: string | undefined
  return {
    nameTerminal: (name) => void (terminal = name),
    on: (event, listener) => void Object.assign(listeners, { [event]: [...(listeners[event] ?? []), listener] }),
    record(event, fields) {
      const line = JSON.stringify({ ...LINE_START, time: new Date().toISOString(), terminal, event, ...fields })
      opened ??= openFile(folder, forget)
      opened.then((file) => file.write(`${line}\n`), forget)
      for (const listener of listeners[event] ?? []) listener(fields)
    },
    async close() {
      const closing = opened
      forget()
      await closing?.then((file) => new Promise((resolve) => file.once('error', resolve).end(resolve)), forget)
    },
  }
}

export function recordBug(audit: AuditLog, error: unknown) {
  if (!(error instanceof Error)) return audit.record('terminal.bug', { error: typeof error, at: '' })
  const frames = (error.stack ?? '').replace(error.message, '')
  audit.record('terminal.bug', { error: error.name, at: /[\w.-]+\.[cm]?[jt]s:\d+/.exec(frames)?.[0] ?? '' })
}
