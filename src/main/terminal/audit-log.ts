import type { Writable } from 'node:stream'
import type { AuditEvents } from './audit-events'

const FORMAT_VERSION = 1
const FILES_KEPT = 10

export interface AuditLog {
  record<Event extends keyof AuditEvents>(event: Event, fields: AuditEvents[Event]): void
}

async function openLogger(folder: string, onBroken: () => void) {
  const [{ pino }, { createStream }] = await Promise.all([import('pino'), import('rotating-file-stream')])
  const file: Writable = createStream('audit.log', { path: folder, size: '5M', rotate: FILES_KEPT, mode: 0o600 })
  file.on('error', onBroken)
  return pino({ base: { v: FORMAT_VERSION }, timestamp: false }, file)
}

/** Rotated JSON lines. A full disk costs lines, never a visit: the file is opened again for the next event. */
export function createAuditLog(folder: string): AuditLog {
  let logger: ReturnType<typeof openLogger> | undefined
  const forget = () => (logger = undefined)
  return {
    record(event, fields) {
      const time = new Date().toISOString()
      logger ??= openLogger(folder, forget)
      logger.then((log) => log.info({ time, event, ...fields }), forget)
    },
  }
}

export function recordBug(audit: AuditLog, error: unknown) {
  if (!(error instanceof Error)) return audit.record('terminal.bug', { error: typeof error, at: '' })
  const frames = (error.stack ?? '').replace(error.message, '')
  audit.record('terminal.bug', { error: error.name, at: /[\w.-]+\.[cm]?[jt]s:\d+/.exec(frames)?.[0] ?? '' })
}
