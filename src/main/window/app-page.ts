import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import {
  app,
  BrowserWindow,
  session,
  type BrowserWindowConstructorOptions,
  type WebContents,
  type WebFrameMain,
} from 'electron'
import { EVENT_CHANNEL } from '../../shared/bridge-channels'
import type { EventName, Events } from '../../shared/contract'
import type { Side } from '../../shared/contract/method'
import type { LoadedConfig } from '../config/load'
import { PORTAL_ORIGIN, serveApp } from './app-protocol'
import { cutOffNetwork, denyNavigation, restrictSession } from './containment'
import { Curtain } from './curtain'
import { killProcessOf } from './kill-process'

const BLANK_COLOUR = '#f3f5f8'

const isVideoOnly = (permission: string, media: string[]) => permission === 'media' && media.join() === 'video'

interface PageOptions {
  side: Side
  isLocked: boolean
  hasCamera: boolean
  /** Where each fresh document starts. */
  route: string
  window: BrowserWindowConstructorOptions
}

/** A window and its one contained page. The same web contents shows every visit, each in a fresh document. */
export class AppPage extends EventEmitter<{ revealed: [] }> {
  readonly window: BrowserWindow
  private readonly curtain: Curtain
  private documentsLoaded = 0

  constructor(
    { config, files }: LoadedConfig,
    private readonly options: PageOptions,
  ) {
    super()
    // Without "persist:" the partition lives in memory. Each side has its own, and so its own process.
    const pageSession = session.fromPartition(options.side)
    serveApp(pageSession, files.logo)
    restrictSession(pageSession, (permission, media) => options.hasCamera && isVideoOnly(permission, media))
    cutOffNetwork(pageSession)

    this.window = new BrowserWindow({
      title: config.office.name?.[config.language] ?? 'dgitl-kiosk',
      backgroundColor: BLANK_COLOUR,
      ...options.window,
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
        devTools: !options.isLocked,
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

  /** Whether nothing of another program's can be covering the window. */
  get isInFront() {
    return this.window.isFocused() || this.window.isKiosk()
  }

  owns(contents: WebContents) {
    return !this.window.isDestroyed() && contents === this.contents
  }

  /** Only the top frame of the page's current document may use the bridge. */
  isOwnFrame(frame: WebFrameMain | null) {
    return !this.window.isDestroyed() && frame === this.contents.mainFrame && frame.origin === PORTAL_ORIGIN
  }

  send<Name extends EventName>(name: Name, payload: Events[Name]) {
    if (!this.window.isDestroyed() && !this.contents.isCrashed()) this.contents.send(EVENT_CHANNEL, name, payload)
  }

  hide() {
    // On X the curtain stands above all other windows, and must not cover the program that a clerk has moved to.
    if (this.isInFront) this.curtain.draw()
  }

  reveal() {
    this.liftCurtain()
    this.emit('revealed')
  }

  killPage() {
    return killProcessOf(this.contents)
  }

  /** The query differs each time: a URL that differed only in its hash would keep the old document and its heap. */
  loadFreshDocument() {
    if (this.window.isDestroyed()) return
    // It rejects when a newer load overtakes it; the watchdog sees to any other failure.
    this.contents
      .loadURL(`${PORTAL_ORIGIN}/?document=${++this.documentsLoaded}#${this.options.route}`)
      .catch(() => undefined)
  }

  protected liftCurtain() {
    this.curtain.lift()
  }
}

/** The app's pages by side. The citizen's is there only at a counter that has had its second monitor. */
export interface Pages {
  portal: AppPage
  citizen?: AppPage
}
