import { once } from 'node:events'
import { WebContentsView } from 'electron'
import type { Side } from '../../shared/contract/method'
import type { Placement } from '../../shared/contract/payments'
import type { Payment } from '../../shared/payments/payment'
import type { LoadedConfig } from '../config/load'
import type { Pages } from '../window/app-page'
import { lockContents } from '../window/lockdown'
import type { OpenPage, PageWatcher, PaymentDisplay } from './gateway'
import { denyDialogs, revealField, watchPage } from './gateway-page'
import { GatewaySession, type Network } from './gateway-session'

/** The gateway's page as a native view over one of the app's windows, where that window's page has left room for it. */
export class PaymentWindow implements PaymentDisplay {
  private readonly network: Network
  private partition?: GatewaySession
  private view?: WebContentsView
  private side: Side = 'portal'
  private typeKey?: (key: string) => void
  private placement: Placement | null = null
  private isHidden = false

  constructor(
    private readonly pages: Pages,
    { config: { backend }, files }: LoadedConfig,
  ) {
    const proxy = backend === 'sandbox' ? undefined : backend.proxy
    this.network = { proxy, certificateAuthority: files.certificateAuthority }
  }

  announce(payment: Payment) {
    this.pages.portal.send('payments.changed', payment)
  }

  open(link: string, watcher: PageWatcher, side: Side): OpenPage {
    const host = this.pages[side]
    if (!host) throw new Error('A payment began on a display that has no window')
    const partition = (this.partition ??= new GatewaySession(this.network))
    const view = new WebContentsView({
      webPreferences: {
        session: partition.session,
        contextIsolation: true,
        sandbox: true,
        nodeIntegration: false,
        spellcheck: false,
        disableDialogs: true,
        devTools: false,
        // Hidden behind the idle warning, it may still be waiting for the bank.
        backgroundThrottling: false,
      },
    })
    const contents = view.webContents
    const gone = once(contents, 'destroyed')
    this.view = view
    this.side = side
    if (side === 'citizen') lockContents(contents)
    view.setVisible(false)
    view.setBackgroundColor('#ffffff')
    host.window.contentView.addChildView(view)

    const { requests, type: typeKey } = watchPage(contents, watcher)
    this.typeKey = typeKey
    denyDialogs(contents, this.network.proxy)
    contents.on('did-navigate', () => this.arrange())
    contents.on('dom-ready', () => revealField(contents))
    contents.on('before-input-event', (event, { type, key }) => {
      if (type !== 'keyDown' || key !== 'Escape') return
      event.preventDefault()
      host.contents.focus()
      host.send('payments.gatewayLeft', null)
    })
    // A page may close itself.
    void gone.then(() => watcher.failed())

    partition.ready.then(
      () => {
        if (this.view !== view) return
        partition.admit(requests)
        // `watchPage` hears of a load that fails.
        contents.loadURL(link).catch(() => undefined)
      },
      () => watcher.failed(),
    )

    const setHidden = (isHidden: boolean) => {
      this.isHidden = isHidden
      this.arrange()
    }
    const close = () => {
      this.view = undefined
      this.isHidden = false
      this.typeKey = undefined
      this.placement = null
      partition.release(gone)
      if (!contents.isDestroyed()) contents.close()
      if (host.window.isDestroyed()) return
      host.window.contentView.removeChildView(view)
      host.contents.focus()
    }
    return { setHidden, close }
  }

  place(placement: Placement | null, side: Side) {
    if (!this.view || side !== this.side) return
    this.placement = placement
    this.arrange()
  }

  focus(side: Side) {
    if (side === this.side && this.view?.getVisible()) this.view.webContents.focus()
  }

  type(key: string, side: Side) {
    if (side !== this.side || !this.view?.getVisible()) return
    this.focus(side)
    this.typeKey?.(key)
  }

  private arrange() {
    const { view, placement } = this
    if (!view) return
    const wasVisible = view.getVisible()
    if (placement) {
      const { zoom, ...bounds } = placement
      view.setBounds(bounds)
      view.webContents.setZoomFactor(zoom)
    }
    // Until the gateway has answered, our own page says what is coming.
    const isVisible = placement !== null && !this.isHidden && view.webContents.getURL() !== ''
    if (isVisible) revealField(view.webContents)
    if (isVisible === wasVisible) return
    view.setVisible(isVisible)
    if (isVisible) this.focus(this.side)
    else this.pages[this.side]?.contents.focus()
  }
}
