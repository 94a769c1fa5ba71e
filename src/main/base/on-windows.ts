// What Electron does differently on Windows. It follows the sources of Electron and Chromium, and has not been run there.
import { app, type BrowserWindow } from 'electron'

/**
 * At a shutdown or a log-off the app gets no `before-quit`. Its windows get this event, and the process may be killed as
 * soon as `listener` returns, so whatever that writes must be written synchronously.
 */
export function onSessionEnd(listener: () => void) {
  app.on('browser-window-created', (_event, window) => window.once('session-end', listener))
}

/** Chromium there discards a mouse's press on a window that is not focusable, and many touch panels act as a mouse. */
export const pressesNeedFocus = () => process.platform === 'win32'

/** Gives the keyboard back to `owner` whenever `window` takes it, once the press that took it has been delivered. */
export function leaveKeyboardWith(owner: BrowserWindow, window: BrowserWindow) {
  window.on('focus', () => setImmediate(() => owner.isDestroyed() || owner.focus()))
}
