import { BaseWindow, type BrowserWindow } from 'electron'

/**
 * Covers the page even when the page hangs. It is a window of its own: a view inside the portal's window is drawn
 * beneath the page whatever its order, and a second page would cost a process.
 */
export class Curtain {
  private cover?: BaseWindow

  constructor(private readonly window: BrowserWindow) {
    window.once('closed', () => this.cover?.destroy())
  }

  draw() {
    const { window } = this
    this.cover ??= new BaseWindow({
      parent: window,
      show: false,
      frame: false,
      focusable: false,
      skipTaskbar: true,
      hasShadow: false,
      backgroundColor: window.getBackgroundColor(),
    })
    const bounds = window.getContentBounds()
    // Chromium takes a pixel off a window that is exactly as large as the screen.
    this.cover.setBounds({ ...bounds, height: bounds.height + 1 })
    this.cover.showInactive()
  }

  lift() {
    this.cover?.hide()
  }
}
