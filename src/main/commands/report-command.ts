import { mkdir, writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { EXIT_CODES } from '../base/exit-codes'
import { print, refuse } from './console'
import { reportCsv } from '../report/csv'
import { addUp } from '../report/figures'
import { findLogFiles } from '../report/log-files'
import { reportPage } from '../report/page'
import { parsePeriod } from '../report/period'

const USAGE = 'Give a month or a year, and then the logs: dgitl-kiosk --report 2026-12 LOGS... [--out FOLDER]'

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error))

export async function writeReport([asked = '', ...paths]: string[], folder: string) {
  const period = parsePeriod(asked)
  if (!period || paths.length === 0) return refuse(USAGE)

  let figures
  try {
    const { logs, ignored } = await findLogFiles(paths)
    for (const path of ignored) print(`Left out, as it holds no audit event: ${path}`)
    if (logs.length === 0) return refuse(`There is no audit log in ${paths.join(', ')}.`)
    figures = await addUp(period, logs)
  } catch (error) {
    // A report that quietly lacked a terminal would be taken for the whole office's.
    return refuse(`A log cannot be read, so no report was written. ${messageOf(error)}`)
  }
  const { fileCount, terminals, damagedLines, droppedIntervals } = figures
  print(`Files read: ${fileCount}. Terminals: ${terminals.length}. Damaged lines left out: ${damagedLines}.`)
  if (droppedIntervals > 0) print(`Intervals out of service left out, as a clock was wrong: ${droppedIntervals}.`)
  if (!terminals.some(({ firstAtMs, lastAtMs }) => firstAtMs < period.untilMs && lastAtMs >= period.fromMs)) {
    print(`Warning: none of these logs reaches into ${period.id}, so the report is empty.`)
  }

  try {
    await mkdir(folder, { recursive: true })
    for (const [ending, content] of Object.entries({ csv: reportCsv(figures), html: reportPage(figures) })) {
      const path = resolve(folder, `raport-${period.id}.${ending}`)
      await writeFile(path, content)
      print(`Wrote ${path}`)
    }
  } catch (error) {
    return refuse(`The report cannot be written. If it is open in Excel, close it first. ${messageOf(error)}`)
  }
  return EXIT_CODES.ok
}
