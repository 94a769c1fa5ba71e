import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from './main.js'

export const OFFICE_KEY = 'a secret that only this office knows'

/** The `office` part of a config, for terminals that see each other's journals. */
export function sharedOffice(key = OFFICE_KEY) {
  const folder = scratchFolder()
  const office = { sharedFolder: join(folder, 'share'), keyFile: join(folder, 'office.key') }
  mkdirSync(office.sharedFolder)
  writeFileSync(office.keyFile, `${key}\r\n`)
  return office
}
