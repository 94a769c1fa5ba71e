import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { app } from 'electron'
import { errorCode } from '../base/failures'

/** The system's reason, such as `ENOSPC` or `EROFS`, or undefined if the folder can be written. */
function whyUnwritable(folder: string): string | undefined {
  try {
    const trial = mkdtempSync(join(folder, 'write-check-'))
    try {
      writeFileSync(join(trial, 'file'), '.')
    } finally {
      rmSync(trial, { recursive: true })
    }
    return undefined
  } catch (error) {
    return errorCode(error) ?? 'unknown error'
  }
}

/**
 * False if another process runs on this profile. Electron gives the same answer when it could not write its lock, which
 * needs both the profile and the temporary folder, so those are tried before that answer is believed.
 */
export function claimProfile(profileFolder: string): boolean {
  if (app.requestSingleInstanceLock()) return true

  const profileFault = whyUnwritable(profileFolder)
  if (profileFault) {
    // The terminal carries on as it does when its disk fills later. A profile that nobody can write needs no lock.
    console.error(`dgitl-kiosk cannot write to ${profileFolder} (${profileFault}), and runs without storing anything.`)
    return true
  }
  const temporaryFault = whyUnwritable(tmpdir())
  if (temporaryFault) throw new Error(`The temporary folder ${tmpdir()} cannot be written (${temporaryFault}).`)
  return false
}
