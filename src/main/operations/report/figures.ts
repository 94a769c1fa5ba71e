import type { LogFile } from './log-files'
import { parseLine, readLines } from './log-lines'
import type { Period } from './period'
import { TerminalFigures } from './terminal-figures'

export interface Figures {
  period: Period
  /** By name. */
  terminals: TerminalFigures[]
  fileCount: number
  damagedLines: number
}

/** One pass over the logs, oldest first. It holds a batch of lines and each terminal's totals, and nothing else. */
export async function addUp(period: Period, logs: LogFile[]): Promise<Figures> {
  const terminals = new Map<string, TerminalFigures>()
  const linesTaken = new Map<string, number>()
  let damagedLines = 0

  for (const { path, terminal, identity } of logs) {
    // Logs that are collected every month overlap: a later copy starts with the lines of an earlier one.
    const takenBefore = linesTaken.get(identity) ?? 0
    let taken = 0
    for await (const lines of readLines(path)) {
      for (const text of lines) {
        const line = parseLine(text)
        if (!line && taken >= takenBefore) damagedLines++
        if (!line || ++taken <= takenBefore) continue
        const name = line.terminal ?? terminal
        const figures = terminals.get(name) ?? new TerminalFigures(name, period)
        terminals.set(name, figures)
        figures.take(line)
      }
    }
    linesTaken.set(identity, Math.max(taken, takenBefore))
  }

  const byName = new Intl.Collator('ro', { numeric: true })
  const sorted = [...terminals.values()].sort((a, b) => byName.compare(a.name, b.name))
  return { period, terminals: sorted, fileCount: logs.length, damagedLines }
}
