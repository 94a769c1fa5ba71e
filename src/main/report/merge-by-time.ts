import type { LogLine } from './log-lines'

export interface LogStream {
  firstAtMs: number
  batches: AsyncIterator<LogLine[]>
}

/**
 * The lines of several logs in order of time, a batch at a time. Each log keeps its own order, even where its clock was
 * set back, and is not read until its time has come.
 */
export async function* mergeByTime(logs: LogStream[]): AsyncGenerator<LogLine[]> {
  const waiting = logs.map(({ firstAtMs, batches }) => ({ atMs: firstAtMs, lines: new Array<LogLine>(), batches }))
  for (;;) {
    const [earliest, next] = waiting.sort((a, b) => a.atMs - b.atMs)
    if (!earliest) return
    if (earliest.lines.length === 0) {
      const batch = await earliest.batches.next()
      if (batch.done) waiting.shift()
      else earliest.lines = batch.value
    }
    const later = earliest.lines.findIndex(({ atMs }) => atMs > (next?.atMs ?? Infinity))
    yield earliest.lines.splice(0, later === -1 ? Infinity : later)
    earliest.atMs = earliest.lines[0]?.atMs ?? earliest.atMs
  }
}
