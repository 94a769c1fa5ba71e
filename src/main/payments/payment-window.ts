import { once } from 'node:events'
import { WebContentsView } from 'electron'
import type { Side } from '../../shared/contract/method'
import type { Placement } from '../../shared/contract/payments'
import type { Payment } from '../../shared/payments/payment'
import type { LoadedConfig } from '../config/load'
import type { Pages } from '../window/app-page'
import { lockCitizensContents } from '../window/lockdown'
import type { OpenPage, PageWatcher, PaymentDisplay } from './gateway'
import { denyDialogs, keepSystemKeyboardAway, revealField, watchPage } from './gateway-page'
import { GatewaySession, type Network } from './gateway-session'

/** The gateway's page as a native view over one of the app's windows, where that window's page has left room for it. */
export class PaymentWindow implements PaymentDisplay {
  private readonly network: Network
  private readonly freePartitions: GatewaySession[] = []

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
    const partition = this.freePartitions.pop() ?? new GatewaySession(this.network)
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
    let placement: Placement | null = null
    let isHidden = false
    let isClosed = false
    if (side === 'citizen') lockCitizensContents(contents)
    view.setVisible(false)
    view.setBackgroundColor('#ffffff')
    host.window.contentView.addChildView(view)

    const focus = () => void (!isClosed && view.getVisible() && contents.focus())
    function arrange() {
      if (isClosed) return
      if (placement) {
        const { zoom, ...bounds } = placement
        view.setBounds(bounds)
        contents.setZoomFactor(zoom)
      }
      // Until the gateway has answered, our own page says what is coming.
      const isVisible = placement !== null && !isHidden && contents.getURL() !== ''
      if (isVisible) revealField(contents)
      if (isVisible === view.getVisible()) return
      view.setVisible(isVisible)
      if (isVisible) focus()
      else host?.contents.focus()
    }

    const watched = watchPage(contents, watcher)
    denyDialogs(contents, this.network.proxy)
    keepSystemKeyboardAway(contents)
    contents.on('did-navigate', arrange)
    contents.on('dom-ready', () => revealField(contents))
    contents.on('before-input-event', (event, { type, key }) => {
      if (type !== 'keyDown' || key !== 'Escape') return
      event.preventDefault()
      host.contents.focus()
      host.send('payments.gatewayLeft', null)
    })

    partition.ready.then(
      () => {
        if (isClosed) return
        partition.admit(watched.requests)
        // `watchPage` hears of a load that fails.
        contents.loadURL(link).catch(() => undefined)
      },
      () => watcher.tell({ kind: 'page-failed' }),
    )

    return {
      focus,
      place(wanted) {
        placement = wanted
        arrange()
      },
      type(key) {
        if (isClosed || !view.getVisible()) return
        focus()
        watched.type(key)
      },
      setHidden(hidden) {
        isHidden = hidden
        watched.setHidden(hidden)
        arrange()
      },
      close: () => {
        const wasVisible = view.getVisible()
        isClosed = true
        partition.release(gone)
        this.freePartitions.push(partition)
        if (!contents.isDestroyed()) contents.close()
        if (host.window.isDestroyed()) return
        host.window.contentView.removeChildView(view)
        if (wasVisible) host.contents.focus()
      },
    }
  }
}
