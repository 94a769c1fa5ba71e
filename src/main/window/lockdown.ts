// What a `locked` terminal adds to containment. Keys that the window manager takes first are the system's to disable.
import { app, type BrowserWindow, type WebContents } from 'electron'
import { isAllowedWhenLocked } from './locked-keys'
import { denyNativeDialogs } from './native-dialogs'

export function lockContents(contents: WebContents, isCounter = false) {
  contents.on('before-input-event', (event, input) => {
    if (!isAllowedWhenLocked(input, isCounter)) event.preventDefault()
  })
  contents.on('before-mouse-event', (event, { button }) => {
    // On X the middle button pastes.
    if (button === 'middle' || button === 'right') event.preventDefault()
  })
  contents.on('devtools-opened', () => contents.closeDevTools())
  denyNativeDialogs(contents)
}

/** A counter's keyboard is the clerk's, so no key that reaches the citizen's display counts there. */
export function lockCitizensContents(contents: WebContents) {
  lockContents(contents)
  contents.on('before-input-event', (event) => event.preventDefault())
}

/** For every page, the card gateway's included. Must run before the app is ready. */
export function lockPages(isCounter: boolean) {
  app.commandLine.appendSwitch('disable-pinch')
  app.commandLine.appendSwitch('overscroll-history-navigation', '0')
  app.on('web-contents-created', (_event, contents) => lockContents(contents, isCounter))
}

/** Keeps a window open and above all others. Quitting destroys it without asking it. */
export function pinWindow(window: BrowserWindow) {
  window.setAlwaysOnTop(true, 'screen-saver')
  window.setVisibleOnAllWorkspaces(true)
  window.on('close', (event) => event.preventDefault())
}

/** Undoes whatever a window manager does to uncover the desktop. */
export function lockWindow(window: BrowserWindow) {
  pinWindow(window)

  function cover() {
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    if (!window.isFullScreen()) window.setKiosk(true)
    window.show()
  }
  // The window manager has to finish its own change first.
  const coverSoon = () => void setTimeout(cover, 100)
  window.on('minimize', coverSoon)
  window.on('hide', coverSoon)
  window.on('blur', coverSoon)
  window.on('leave-full-screen', coverSoon)
}
