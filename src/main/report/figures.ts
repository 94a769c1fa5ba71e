import type { LogFile } from './log-files'
import { parseLine, readLines, type LogLine } from './log-lines'
import { mergeByTime } from './merge-by-time'
import type { Period } from './period'
import { TerminalFigures } from './terminal-figures'

export interface Figures {
  period: Period
  /** By name. */
  terminals: TerminalFigures[]
  fileCount: number
  damagedLines: number
  /** Intervals out of service that later lines contradict. */
  droppedIntervals: number
}

/** Logs that are collected every month overlap: a later copy starts with the lines of an earlier one. */
async function* readCopies(copies: LogFile[], onDamaged: () => void): AsyncGenerator<LogLine[]> {
  let takenBefore = 0
  for (const { path } of copies) {
    let taken = 0
    for await (const texts of readLines(path)) {
      const lines = []
      for (const text of texts) {
        const line = parseLine(text)
        if (!line && taken >= takenBefore) onDamaged()
        if (line && ++taken > takenBefore) lines.push(line)
      }
      yield lines
    }
    takenBefore = Math.max(taken, takenBefore)
  }
}

/** One pass over the logs. It holds a batch of lines from each open log, each terminal's totals, and nothing else. */
export async function addUp(period: Period, logs: LogFile[]): Promise<Figures> {
  const terminals = new Map<string, TerminalFigures>()
  let damagedLines = 0

  for (const [terminal, itsLogs] of Map.groupBy(logs, (log) => log.terminal)) {
    const streams = [...Map.groupBy(itsLogs, (log) => log.identity).values()].map((copies) => ({
      firstAtMs: Math.min(...copies.map((log) => log.firstAtMs)),
      batches: readCopies(copies, () => damagedLines++),
    }))
    // Each clerk's account at a counter has its own log, and they cover the same days.
    for await (const lines of mergeByTime(streams)) {
      for (const line of lines) {
        const name = line.terminal ?? terminal
        const figures = terminals.get(name) ?? new TerminalFigures(name, period)
        terminals.set(name, figures)
        figures.take(line)
      }
    }
  }

  const byName = new Intl.Collator('ro', { numeric: true })
  const sorted = [...terminals.values()].sort((a, b) => byName.compare(a.name, b.name))
  const droppedIntervals = sorted.reduce((sum, { outages }) => sum + outages.droppedIntervals, 0)
  return { period, terminals: sorted, fileCount: logs.length, damagedLines, droppedIntervals }
}
