import { rm } from 'node:fs/promises'
import { app, clipboard, type WebContents } from 'electron'

/** X keeps a second clipboard, the primary selection, which holds whatever was last highlighted. */
export function wipeClipboards() {
  clipboard.clear()
  if (process.platform !== 'linux') return
  // Electron 44 made the selection an object of its own; before that it was named in an argument.
  const older: { clear(buffer: 'selection'): void } = clipboard
  if (clipboard.selection) clipboard.selection.clear()
  else older.clear('selection')
}

/** The app starts no crash reporter, but a switch can, and a dump is a copy of the page's memory. */
export async function wipeCrashDumps() {
  try {
    await rm(app.getPath('crashDumps'), { recursive: true, force: true })
  } catch {
    // Asking for the path makes the folder. Where that fails, as on a full or read-only disk, no dump was written.
  }
}

/** All that Chromium keeps beside the document. Compiled code stays: it is ours, and the next visit starts on it. */
export async function wipeBrowserState(contents: WebContents) {
  wipeClipboards()
  contents.setZoomLevel(0)
  await Promise.all([contents.session.clearStorageData(), contents.session.clearCache(), wipeCrashDumps()])
}
