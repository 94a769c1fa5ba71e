// Watching and typing into the gateway's web contents, without ever reading what it holds.
import type { InputEvent, OnBeforeRequestListenerDetails, WebContents, WebFrameMain } from 'electron'
import { z } from 'zod'
import { watchForPerson, type Press } from '../../shared/presence'
import { denyNativeDialogs } from '../window/native-dialogs'
import type { PageEvent, PageWatcher } from './gateway'
import type { RequestWatcher } from './gateway-session'
import type { Scope } from './gateway-states'

const ERR_ABORTED = -3
const PRESSES = new Set(['mouseDown', 'gestureTapDown'])
const PASSIVE_RESOURCES = new Set(['image', 'font', 'stylesheet', 'media'])
/** A return page may learn the result through one of these. Its own loading is reported as an arrival. */
const AWAITED_RESOURCES = new Set(['subFrame', 'script', 'xhr'])
const KEY_CODES: Record<string, number> = { Backspace: 8, Tab: 9, ArrowLeft: 37, ArrowRight: 39 }
/** The Ctrl key, among the DevTools protocol's modifiers. */
const CONTROL = 2
/** The page learns its new size or focus a moment after we set it, and nothing tells us when. */
const REVEAL_AFTER_MS = [50, 400]
/** Scrolls to the focused field, or else to the first one. Where both do not fit, the label gives way to the field. */
const REVEAL_SCRIPT = `{
  const fields = [...document.querySelectorAll('input, select, textarea, iframe')].filter((one) => one.offsetHeight > 1)
  const field = document.activeElement === document.body ? fields[0] : document.activeElement
  for (const part of [field?.labels?.[0], field]) part?.scrollIntoView({ block: 'nearest', behavior: 'instant' })
}`

/** Windows would open its own touch keyboard over ours. The script gives nothing back. */
const OUR_KEYS_ONLY_SCRIPT = `{
  const mark = (field) => field?.setAttribute?.('virtualkeyboardpolicy', 'manual')
  addEventListener('focusin', (event) => mark(event.composedPath()[0]), true)
  mark(document.activeElement)
}`

/** Addresses whose content the page has made itself. */
const isInline = (address: string) => /^(about|data|blob):/.test(address)
const scopeOf = (isMainFrame: boolean): Scope => (isMainFrame ? 'page' : 'frame')

/** Electron gives the place of a mouse's press, but not of a finger's. Those all count as one spot. */
const place = z.object({ x: z.number(), y: z.number() }).catch({ x: 0, y: 0 })
const pressAt = (input: InputEvent): Press => ({ kind: 'touch', ...place.parse(input) })

/** Reports to `watcher`, and gives what the page's requests must pass through and the way to type into it. */
export function watchPage(contents: WebContents, watcher: PageWatcher) {
  let phase: 'opening' | 'shown' | 'loaded' = 'opening'
  let wasTouched = false
  let hasShownFrame = false
  let isHidden = false
  /** The bank's own scripts may fail as they like, and Chromium reports their old errors too once it is asked. */
  let isPastBank = false
  // The page may be destroyed in answer to a report, which must not happen while Chromium is raising the event.
  const report = (event: PageEvent) => void setImmediate(() => watcher.tell(event))
  const fail = () => report({ kind: 'page-failed' })

  const showsPerson = watchForPerson()
  function touched(press: Press) {
    wasTouched = true
    if (showsPerson(press)) watcher.touched()
  }
  contents.on('before-input-event', (_event, { type, code, isAutoRepeat }) => {
    if (type === 'keyDown') touched({ kind: 'key', code, isAutoRepeat })
  })
  contents.on('input-event', (_event, input) => {
    if (PRESSES.has(input.type)) touched(pressAt(input))
    else if (input.type === 'mouseWheel') touched({ kind: 'wheel' })
  })
  contents.on('did-finish-load', () => (phase = 'loaded'))

  contents.on('will-frame-navigate', (event) => {
    if ((event.isMainFrame || !isInline(event.url)) && !watcher.mayVisit(event.url)) event.preventDefault()
  })
  contents.on('will-redirect', (event) => {
    const { url, isMainFrame } = event
    if (watcher.mayVisit(url)) return report({ kind: 'heading', address: url, scope: scopeOf(isMainFrame) })
    event.preventDefault()
    if (isMainFrame) fail()
  })
  contents.on('did-start-navigation', ({ url, isMainFrame, isSameDocument }) => {
    if (!isSameDocument) report({ kind: 'heading', address: url, scope: scopeOf(isMainFrame) })
  })
  contents.on('did-navigate-in-page', (_event, url, isMainFrame) => {
    report({ kind: 'arrived', address: url, scope: scopeOf(isMainFrame), isGood: true })
  })
  contents.on('did-frame-navigate', (_event, url, status, _statusText, isMainFrame) => {
    report({ kind: 'arrived', address: url, scope: scopeOf(isMainFrame), isGood: status >= 200 && status < 300 })
    if (!isMainFrame) return void (hasShownFrame = true)
    // Later on, a 4xx may be the card form again, with a mistake marked.
    if (status >= (phase === 'opening' ? 400 : 500)) fail()
    if (phase === 'opening') phase = 'shown'
    isPastBank = isHidden
  })
  contents.on('did-fail-load', (_event, code, _description, _url, isMainFrame) => {
    if (isMainFrame && code !== ERR_ABORTED) fail()
  })
  contents.on('render-process-gone', fail)
  // A page may close itself.
  contents.on('destroyed', fail)
  contents.debugger.on('message', (_event, method) => {
    if (method === 'Runtime.exceptionThrown' && isPastBank) report({ kind: 'script-failed' })
  })

  /** Many gateways send the card from a script, without leaving the page. In doubt, it was sent. */
  function mayCarryCard({ resourceType, method, frame }: OnBeforeRequestListenerDetails) {
    if (phase === 'opening') return false
    if (resourceType === 'mainFrame' || resourceType === 'webSocket') return true
    if (method !== 'GET') return wasTouched || hasShownFrame || phase === 'loaded'
    if (PASSIVE_RESOURCES.has(resourceType)) return false
    if (wasTouched) return true
    // Electron reports no touches in a frame of another site. So once a frame shows, only plain loading is harmless.
    const isFramesFirstLoad = resourceType === 'subFrame' && !(frame?.url.startsWith('http') ?? false)
    return hasShownFrame && resourceType !== 'script' && !isFramesFirstLoad
  }

  const requests: RequestWatcher = {
    allows(request) {
      if (isInline(request.url)) return true
      if (!watcher.mayVisit(request.url.replace(/^ws/, 'http'))) return false
      if (mayCarryCard(request)) watcher.tell({ kind: 'card-sent' })
      if (AWAITED_RESOURCES.has(request.resourceType)) report({ kind: 'asked', id: request.id })
      return true
    },
    ended: (id, isGood) => report({ kind: 'answered', id, isGood }),
  }

  function type(key: string) {
    // Not reported as activity: our own page has seen the tap on the key.
    wasTouched = true
    if (key === 'Clear') clearField(contents)
    else pressKey(contents, key)
    if (key === 'Tab') revealField(contents)
  }

  /** A return page that cannot read the answer to its question shows that only by an error in its script. */
  function setHidden(hidden: boolean) {
    isHidden = hidden
    command(contents, hidden ? 'Runtime.enable' : 'Runtime.disable')
  }

  return { requests, type, setHidden }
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

export function keepSystemKeyboardAway(contents: WebContents) {
  const prepare = (frame: WebFrameMain | null) =>
    frame?.on('dom-ready', () => void frame.executeJavaScript(OUR_KEYS_ONLY_SCRIPT).catch(() => undefined))
  prepare(contents.mainFrame)
  contents.on('frame-created', (_event, { frame }) => frame !== contents.mainFrame && prepare(frame))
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

function clearField(contents: WebContents) {
  const selectAll = { key: 'a', windowsVirtualKeyCode: 65, modifiers: CONTROL }
  command(contents, 'Input.dispatchKeyEvent', { type: 'rawKeyDown', ...selectAll, commands: ['selectAll'] })
  command(contents, 'Input.dispatchKeyEvent', { type: 'keyUp', ...selectAll })
  pressKey(contents, 'Backspace')
}

/** Large text and our keyboard can leave only a strip of the page. The script gives nothing back. */
export function revealField(contents: WebContents) {
  async function reveal() {
    await (contents.focusedFrame ?? contents.mainFrame).executeJavaScript(REVEAL_SCRIPT)
  }
  // A page that has gone by then has nothing left to show.
  for (const delayMs of REVEAL_AFTER_MS) setTimeout(() => void reveal().catch(() => undefined), delayMs)
}
