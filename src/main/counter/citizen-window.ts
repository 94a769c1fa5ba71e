import type { BrowserWindow, Rectangle, WebFrameMain } from 'electron'
import { leaveKeyboardWith, pressesNeedFocus } from '../base/on-windows'
import type { LoadedConfig } from '../config/load'
import { AppPage } from '../window/app-page'
import { PANEL } from '../window/curtain'
import { lockCitizensContents, pinWindow } from '../window/lockdown'

/**
 * The window on a counter's second monitor. It never keeps the keyboard's focus, so the citizen's taps do not interrupt
 * the clerk, and the clerk's keys cannot land here. On X that also puts it out of the window manager's reach, which
 * would otherwise move it to the clerk's monitor when its own is unplugged.
 */
export class CitizenWindow extends AppPage {
  /** From the end of a visit until a fresh document has come. */
  private isStale = false
  /** The page must be behind the curtain, even if the monitor is not there just now. */
  private isCovered = false

  constructor(loaded: LoadedConfig, clerksWindow: BrowserWindow) {
    super(loaded, {
      side: 'citizen',
      isLocked: true,
      hasCamera: false,
      route: '/',
      window: { ...PANEL, focusable: pressesNeedFocus() },
    })
    lockCitizensContents(this.contents)
    if (pressesNeedFocus()) leaveKeyboardWith(clerksWindow, this.window)
    pinWindow(this.window)
    this.contents.on('did-navigate', () => {
      this.isStale = false
      // A field must be able to have the focus, and so open the on-screen keyboard, in a window that has none.
      this.contents.debugger.sendCommand('Emulation.setFocusEmulationEnabled', { enabled: true }).catch(() => undefined)
    })
  }

  override get isInFront() {
    return this.window.isVisible()
  }

  override isOwnFrame(frame: WebFrameMain | null) {
    return !this.isStale && super.isOwnFrame(frame)
  }

  override hide() {
    this.isCovered = true
    super.hide()
  }

  override reveal() {
    this.isCovered = false
    super.reveal()
  }

  /** The next visit opens with the portal's fresh document, and this page's old one must not reach it. */
  retire() {
    this.isStale = true
    this.hide()
    this.send('visit.ended', null)
  }

  fill(monitor: Rectangle) {
    // Chromium takes a pixel off a window that is exactly as large as the screen.
    this.window.setBounds({ ...monitor, height: monitor.height + 1 })
    this.window.showInactive()
    if (this.isCovered) this.hide()
  }

  withdraw() {
    this.window.hide()
    this.liftCurtain()
  }
}
