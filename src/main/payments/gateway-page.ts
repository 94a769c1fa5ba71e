// Watching and typing into the gateway's web contents, without ever looking inside.
import type { OnBeforeRequestListenerDetails, WebContents } from 'electron'
import { denyNativeDialogs } from '../window/native-dialogs'
import type { PageWatcher } from './gateway'

const ERR_ABORTED = -3
const ACTIVITY = new Set(['mouseDown', 'mouseWheel', 'touchStart', 'gestureTapDown', 'gestureScrollBegin'])
const PASSIVE_RESOURCES = new Set(['image', 'font', 'stylesheet', 'media'])
const KEY_CODES: Record<string, number> = { Backspace: 8, Tab: 9 }

/** Addresses whose content the page has made itself. */
const isInline = (address: string) => /^(about|data|blob):/.test(address)

/** Reports to `watcher`, and gives the filter for the page's requests and the way to type into it. */
export function watchPage(contents: WebContents, watcher: PageWatcher) {
  let phase: 'opening' | 'shown' | 'loaded' = 'opening'
  let wasTouched = false

  function touched() {
    wasTouched = true
    watcher.touched()
  }
  contents.on('before-input-event', touched)
  contents.on('input-event', (_event, { type }) => ACTIVITY.has(type) && touched())
  contents.on('did-finish-load', () => (phase = 'loaded'))

  contents.on('will-frame-navigate', (event) => {
    if ((event.isMainFrame || !isInline(event.url)) && !watcher.mayVisit(event.url)) event.preventDefault()
  })
  contents.on('will-redirect', (event) => {
    if (watcher.mayVisit(event.url)) return watcher.heading(event.url)
    event.preventDefault()
    if (event.isMainFrame) setImmediate(() => watcher.failed())
  })
  contents.on('did-start-navigation', ({ url }) => watcher.heading(url))

  // The page is destroyed in answer to these, which must not happen while Chromium is still raising them.
  const arrived = (url: string, what: 'page' | 'part') => setImmediate(() => watcher.arrived(url, what))
  contents.on('did-navigate-in-page', (_event, url) => arrived(url, 'part'))
  contents.on('did-frame-navigate', (_event, url, status, _statusText, isMainFrame) => {
    arrived(url, isMainFrame ? 'page' : 'part')
    if (!isMainFrame) return
    // Later on, a 4xx may be the card form again, with a mistake marked.
    if (status >= (phase === 'opening' ? 400 : 500)) setImmediate(() => watcher.failed())
    if (phase === 'opening') phase = 'shown'
  })
  contents.on('did-fail-load', (_event, code, _description, _url, isMainFrame) => {
    if (isMainFrame && code !== ERR_ABORTED) setImmediate(() => watcher.failed())
  })
  contents.on('render-process-gone', () => setImmediate(() => watcher.failed()))

  /** Many gateways send the card from a script, without leaving the page. In doubt, it was sent. */
  function mayCarryCard({ resourceType, method }: OnBeforeRequestListenerDetails) {
    if (phase === 'opening') return false
    if (resourceType === 'mainFrame' || resourceType === 'webSocket') return true
    if (method !== 'GET') return wasTouched || phase === 'loaded'
    return wasTouched && !PASSIVE_RESOURCES.has(resourceType)
  }

  function filter(request: OnBeforeRequestListenerDetails) {
    if (isInline(request.url)) return true
    if (!watcher.mayVisit(request.url.replace(/^ws/, 'http'))) return false
    if (mayCarryCard(request)) watcher.sent()
    return true
  }

  function type(key: string) {
    touched()
    pressKey(contents, key)
  }

  return { filter, type }
}

/** A command that comes too late, for a page that has gone, has nothing left to do. */
function command(contents: WebContents, method: string, parameters: object = {}) {
  contents.debugger.sendCommand(method, parameters).catch(() => undefined)
}

/** Keeps the page from opening any of the system's dialogs. */
export function denyDialogs(contents: WebContents, proxy: string | undefined) {
  contents.on('login', (event, _request, { isProxy }, answer) => {
    event.preventDefault()
    const account = isProxy && proxy ? new URL(proxy) : undefined
    if (account?.username) answer(decodeURIComponent(account.username), decodeURIComponent(account.password))
    else answer()
  })
  denyNativeDialogs(contents)
  // A tap on our keyboard takes the window's focus; the card field must not notice.
  command(contents, 'Emulation.setFocusEmulationEnabled', { enabled: true })
}

/** Unlike `sendInputEvent`, this reaches a card field that sits in a frame of another site. */
function pressKey(contents: WebContents, key: string) {
  const code = KEY_CODES[key]
  const text = code === undefined ? key : undefined
  const windowsVirtualKeyCode = code ?? (/^[a-z\d ]$/i.test(key) ? key.toUpperCase().charCodeAt(0) : 0)
  command(contents, 'Input.dispatchKeyEvent', {
    type: text ? 'keyDown' : 'rawKeyDown',
    key,
    text,
    windowsVirtualKeyCode,
  })
  command(contents, 'Input.dispatchKeyEvent', { type: 'keyUp', key, windowsVirtualKeyCode })
}
