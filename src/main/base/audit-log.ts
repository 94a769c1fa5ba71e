import { join } from 'node:path'
import type { AuditEvents } from './audit-events'
import { appendToLog, appendToLogNow } from './audit-file'
import { oneAtATime } from './waiting'

/** `v` is the format's version. `level` is part of the released format: 30 means "info" to tools that read pino's logs. */
const LINE_START = { level: 30, v: 1 }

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
  /** Writes what was recorded before it returns, for a process that is about to be killed. */
  writeNow(): void
  /** Resolves once what was recorded has been written, or has failed to be. */
  close(): Promise<void>
}

export const logFolderOf = (profileFolder: string) => join(profileFolder, 'logs')

/** Rotated JSON lines. On a full disk lines are lost, and the next event tries again. */
export function createAuditLog(folder: string): AuditFile {
  const inTurn = oneAtATime()
  const waiting: string[] = []
  const writeWaiting = () => appendToLog(folder, waiting.splice(0).join('')).catch(() => undefined)
  const listeners: Listeners = {}
  let terminal: string | undefined
  return {
    nameTerminal: (name) => void (terminal = name),
    on: (event, listener) => void Object.assign(listeners, { [event]: [...(listeners[event] ?? []), listener] }),
    record(event, fields) {
      const line = JSON.stringify({ ...LINE_START, time: new Date().toISOString(), terminal, event, ...fields })
      if (waiting.push(`${line}\n`) === 1) void inTurn(writeWaiting)
      for (const listener of listeners[event] ?? []) listener(fields)
    },
    writeNow() {
      try {
        appendToLogNow(folder, waiting.splice(0).join(''))
      } catch {
        // The lines are lost, as any are on a full disk.
      }
    },
    close: () => inTurn(() => undefined),
  }
}

export function recordBug(audit: AuditLog, error: unknown) {
  if (!(error instanceof Error)) return audit.record('terminal.bug', { error: typeof error, at: '' })
  const frames = (error.stack ?? '').replace(error.message, '')
  audit.record('terminal.bug', { error: error.name, at: /[\w.-]+\.[cm]?[jt]s:\d+/.exec(frames)?.[0] ?? '' })
}
