// The Windows spooler, through PowerShell's PrintManagement commands. It has been run against a stand-in only.
import { hostname } from 'node:os'
import { runProgram, type Environment } from '../base/run-program'
import type { PrintQueue } from './print-queue'
import { JOB_TITLE } from './printer'

const DEADLINE_MS = 15_000
/** JOB_STATUS_PRINTED and JOB_STATUS_COMPLETE. Such a job stays listed if the printer keeps printed documents. */
const FINISHED = 0x80 | 0x1000

// The names reach PowerShell through the environment, so that none is ever read as code.
const LIST = `Get-PrintJob -PrinterName $env:DGITL_PRINTER | Where-Object DocumentName -eq $env:DGITL_TITLE |
  ForEach-Object { '{0} {1}' -f $_.Id, [int]$_.JobStatus }`
const REMOVE = 'Remove-PrintJob -PrinterName $env:DGITL_PRINTER -ID $env:DGITL_JOB'

export function windowsQueue(printerName: string, env?: Environment): PrintQueue {
  // A print server shows the jobs of every terminal that uses it.
  const jobTitle = `${JOB_TITLE} ${hostname()}`

  function run(script: string, job?: string, signal?: AbortSignal) {
    const args = ['-NoProfile', '-NonInteractive', '-Command', `$ErrorActionPreference = 'Stop'; ${script}`]
    const names = { DGITL_PRINTER: printerName, DGITL_TITLE: jobTitle, DGITL_JOB: job }
    return runProgram('powershell.exe', args, { deadlineMs: DEADLINE_MS, signal, env: { ...env, ...names } })
  }

  return {
    jobTitle,
    async ownJobs(signal) {
      const outcome = await run(LIST, undefined, signal)
      if (outcome.kind !== 'succeeded') return undefined
      return [...outcome.output.toString().matchAll(/^(\d+) (\d+)/gm)].map(([, id, status]) => ({
        state: Number(status) & FINISHED ? 'printed' : 'under-way',
        remove: () => run(REMOVE, id),
      }))
    },
  }
}
