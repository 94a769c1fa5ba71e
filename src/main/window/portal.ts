import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import { app, BrowserWindow, session, type WebFrameMain } from 'electron'
import { EVENT_CHANNEL } from '../../shared/bridge-channels'
import type { EventName, Events } from '../../shared/contract'
import { PORTAL_ORIGIN, serveApp } from './app-protocol'
import type { LoadedConfig } from '../config/load'
import { cutOffNetwork, denyNavigation, restrictSession } from './containment'
import { Curtain } from './curtain'
import { killProcessOf } from './kill-process'

const BLANK_COLOUR = '#f3f5f8'

const isVideoOnly = (permission: string, media: string[]) => permission === 'media' && media.join() === 'video'

/** The window and its one page. The same web contents shows every visit, each in a fresh document. */
export class Portal extends EventEmitter<{ revealed: [] }> {
  readonly window: BrowserWindow
  private readonly curtain: Curtain
  private documentsLoaded = 0

  constructor({ config, files }: LoadedConfig) {
    super()
    // Without "persist:" the partition lives in memory.
    const pageSession = session.fromPartition('portal')
    serveApp(pageSession, files.logo)
    restrictSession(pageSession, (permission, media) => config.devices.camera && isVideoOnly(permission, media))
    cutOffNetwork(pageSession)

    this.window = new BrowserWindow({
      title: config.office.name ?? 'dgitl-kiosk',
      width: 1440,
      height: 960,
      minWidth: 720,
      minHeight: 600,
      kiosk: config.locked,
      backgroundColor: BLANK_COLOUR,
      webPreferences: {
        session: pageSession,
        preload: join(app.getAppPath(), 'out', 'preload', 'index.cjs'),
        additionalArguments: ['--js-flags=--expose-gc'],
        contextIsolation: true,
        sandbox: true,
        nodeIntegration: false,
        spellcheck: false,
        disableDialogs: true,
        backgroundThrottling: false,
        devTools: !config.locked,
      },
    })
    // The page's title may name the citizen, and a window manager or a taskbar keeps showing it after the visit.
    this.window.on('page-title-updated', (event) => event.preventDefault())
    this.curtain = new Curtain(this.window)
    denyNavigation(this.contents)
  }

  get contents() {
    return this.window.webContents
  }

  /** Only the top frame of the portal's current document may use the bridge. */
  isOwnFrame(frame: WebFrameMain | null) {
    return !this.window.isDestroyed() && frame === this.contents.mainFrame && frame.origin === PORTAL_ORIGIN
  }

  send<Name extends EventName>(name: Name, payload: Events[Name]) {
    if (!this.window.isDestroyed() && !this.contents.isCrashed()) this.contents.send(EVENT_CHANNEL, name, payload)
  }

  hide() {
    this.curtain.draw()
  }

  reveal() {
    this.curtain.lift()
    this.emit('revealed')
  }

  killPage() {
    killProcessOf(this.contents)
  }

  /** The query differs each time: a URL that differed only in its hash would keep the old document and its heap. */
  loadFreshDocument() {
    if (this.window.isDestroyed()) return
    // It rejects when a newer load overtakes it; the watchdog sees to any other failure.
    this.contents.loadURL(`${PORTAL_ORIGIN}/?document=${++this.documentsLoaded}#/auth/login`).catch(() => undefined)
  }
}
