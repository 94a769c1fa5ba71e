import { join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'

/** Windows refuses these in a file's name. */
const RESERVED_CHARACTERS = /[<>:"|?*]/g

export const saveDialogOver = (window: BrowserWindow) => async (suggestedName: string) => {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), suggestedName.replace(RESERVED_CHARACTERS, '-')),
    properties: ['showOverwriteConfirmation', 'dontAddToRecent'],
  })
  return canceled ? undefined : filePath
}
