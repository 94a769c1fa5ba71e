import { BaseWindow, type BaseWindowConstructorOptions, type BrowserWindow } from 'electron'

/** A window that only the app can place. */
export const PANEL: BaseWindowConstructorOptions = {
  show: false,
  frame: false,
  // On Windows, a window without a frame still has edges to drag.
  thickFrame: false,
  resizable: false,
  movable: false,
  focusable: false,
  skipTaskbar: true,
  hasShadow: false,
}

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
    this.cover ??= new BaseWindow({ ...PANEL, parent: window, backgroundColor: window.getBackgroundColor() })
    const bounds = window.getContentBounds()
    // Chromium takes a pixel off a window that is exactly as large as the screen.
    this.cover.setBounds({ ...bounds, height: bounds.height + 1 })
    this.cover.showInactive()
  }

  lift() {
    this.cover?.hide()
  }
}
