// scanimage writes a stack only to files. They go to a private folder in memory, so no page reaches a disk.
import { spawn } from 'node:child_process'
import { mkdtemp, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { errorCode } from '../base/failures'

const IN_MEMORY = '/dev/shm'
const FOLDER_NAME = /^dgitl-scan-(\d+)-/

const remove = (folder: string) => rm(folder, { recursive: true, force: true, maxRetries: 2 })

/**
 * Has the folder removed the moment that the app dies, which also stops a scan that is writing to it. xargs runs its
 * command once its input closes, and the system closes that when this process ends, however it ends.
 */
function removeIfAppDies(folder: string) {
  const watcher = spawn('xargs', ['rm', '-rf', folder], { stdio: ['pipe', 'ignore', 'ignore'], detached: true })
  // Without xargs, the next start removes the folder.
  return watcher.on('error', () => undefined)
}

export async function withMemoryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(IN_MEMORY, `dgitl-scan-${process.pid}-`))
  const watcher = removeIfAppDies(folder)
  return work(folder)
    .finally(() => remove(folder))
    .finally(() => watcher.stdin.destroy())
}

function isRunning(pid: number) {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) !== 'ESRCH'
  }
}

/** Removes what is left if the app was killed together with its watcher, as systemd does. */
export async function removeAbandonedFolders() {
  for (const name of await readdir(IN_MEMORY).catch(() => [])) {
    const pid = FOLDER_NAME.exec(name)?.[1]
    if (pid && !isRunning(Number(pid))) await remove(join(IN_MEMORY, name)).catch(() => undefined)
  }
}
