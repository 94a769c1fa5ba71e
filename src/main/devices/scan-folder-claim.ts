// Two counters that watched one folder would each get some of the other's scans. So the first to use a folder leaves
// its name there, and no other counter uses it until that file is deleted.
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { errorCode } from '../base/failures'

export const claimFileIn = (folder: string) => join(folder, '.dgitl-kiosk-counter')

/** The text that the folder's counter left, or undefined if it has none. */
export const holderOf = (folder: string) =>
  readFile(claimFileIn(folder), 'utf8').catch((error: unknown) => {
    if (errorCode(error) !== 'ENOENT') throw error
    return undefined
  })

/** Whether the folder is this counter's, taking it if it is free. */
export async function claim(folder: string, counter: string): Promise<boolean> {
  if ((await holderOf(folder)) === undefined) {
    await writeFile(claimFileIn(folder), counter, { flag: 'wx' }).catch((error: unknown) => {
      if (errorCode(error) !== 'EEXIST') throw error
    })
  }
  return (await holderOf(folder)) === counter
}
