// scanimage writes a stack only to files. They go to a private folder in memory, so no page reaches a disk.
import { mkdtemp, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { errorCode } from '../base/failures'

const IN_MEMORY = '/dev/shm'
const FOLDER_NAME = /^dgitl-scan-(\d+)-/

const remove = (folder: string) => rm(folder, { recursive: true, force: true, maxRetries: 2 })

export async function withMemoryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(IN_MEMORY, `dgitl-scan-${process.pid}-`))
  return work(folder).finally(() => remove(folder))
}

function isRunning(pid: number) {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) !== 'ESRCH'
  }
}

/** Removes what an app that was killed in the middle of a scan left behind. */
export async function removeAbandonedFolders() {
  for (const name of await readdir(IN_MEMORY).catch(() => [])) {
    const pid = FOLDER_NAME.exec(name)?.[1]
    if (pid && !isRunning(Number(pid))) await remove(join(IN_MEMORY, name)).catch(() => undefined)
  }
}
