// The yardstick: the same Electron, a window of the same size, and one bare input.
import { app, BrowserWindow, Menu } from 'electron'

Menu.setApplicationMenu(null)
app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1440, height: 960, webPreferences: { spellcheck: false } })
  window.loadURL('data:text/html,<input autofocus>')
})
