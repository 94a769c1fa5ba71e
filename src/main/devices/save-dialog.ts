import { join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'

export const saveDialogOver = (window: BrowserWindow) => async (suggestedName: string) => {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), suggestedName),
    properties: ['showOverwriteConfirmation', 'dontAddToRecent'],
  })
  return canceled ? undefined : filePath
}
