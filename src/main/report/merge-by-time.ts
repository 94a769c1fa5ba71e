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
    // A line that is dated in the future does not hold back the lines after it.
    const lastDue = earliest.lines.findLastIndex(({ atMs }) => atMs <= (next?.atMs ?? Infinity))
    yield earliest.lines.splice(0, lastDue + 1)
    if (earliest.lines.length > 0) earliest.atMs = Math.min(...earliest.lines.map(({ atMs }) => atMs))
  }
}
