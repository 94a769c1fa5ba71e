// The timing of the way back from the gateway, on a fake clock. The page is played by raising Chromium's events.
import { EventEmitter } from 'node:events'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { watchPage } from '../../src/main/payments/gateway-page.ts'
import { followGateway } from '../../src/main/payments/gateway.ts'

const LINK = 'https://pay.example/1'
const ADDRESSES = { backendUrl: 'https://back.taxe.example', gatewayOrigins: ['https://pay.example'] }
const [SUCCESS, FAILURE, HOME] = ['success-bt-payment', 'fail-bt-payment', ''].map(
  (path) => `https://app.taxe.example/${path}`,
)

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000)

function openGateway() {
  const contents = Object.assign(new EventEmitter(), { debugger: new EventEmitter() })
  const seen = { isHidden: false, outcome: undefined }
  let requests
  let lastId = 0
  function open(watcher) {
    requests = watchPage(contents, watcher).requests
    return { setHidden: (isHidden) => (seen.isHidden = isHidden), close: () => contents.removeAllListeners() }
  }
  followGateway(open, LINK, ADDRESSES, {
    moved() {},
    atBank() {},
    returning() {},
    returned() {},
    told: ({ kind }) => (seen.outcome = kind),
  })

  async function load({ url, takes = 0.1, status = 200, redirectsTo, asks, stays = 0 }) {
    const id = ++lastId
    contents.emit('did-start-navigation', { url, isMainFrame: true, isSameDocument: false })
    requests.allows({ id, url, method: 'GET', resourceType: 'mainFrame' })
    await pass(takes)
    if (redirectsTo) contents.emit('will-redirect', { url: redirectsTo, isMainFrame: true })
    contents.emit('did-frame-navigate', {}, redirectsTo ?? url, status, '', true)
    requests.ended(id, true)
    if (asks) requests.allows({ id: ++lastId, url, method: 'GET', resourceType: asks.type ?? 'xhr' })
    if (asks?.isGood !== undefined) requests.ended(lastId, asks.isGood)
    await pass(stays)
  }
  return { seen, load }
}

test.each([
  ['takes 12 s and then redirects to the failure address', [{ takes: 12, redirectsTo: FAILURE }], 'declined'],
  ['takes 12 s and then answers 500', [{ takes: 12, status: 500 }], 'unknown'],
  [
    'takes 12 s, and its script then goes to the failure address',
    [{ takes: 12, stays: 1 }, { url: FAILURE }],
    'declined',
  ],
  ['takes 12 s and stays', [{ takes: 12 }], 'accepted'],
  ['takes 16 s and stays', [{ takes: 16 }], 'accepted'],
  ['takes longer than the limit', [{ takes: 21 }], 'unknown'],
  ['goes to the failure address after 5 s', [{ stays: 5 }, { url: FAILURE }], 'declined'],
  ['goes to the failure address after 7 s', [{ stays: 7 }, { url: FAILURE }], 'declined'],
  ['goes to the failure address after an hour', [{ stays: 3600 }, { url: FAILURE }], 'declined'],
  ['goes to the failure address by way of the home page', [{ stays: 5 }, { url: HOME }, { url: FAILURE }], 'unknown'],
  ['has a request that fails, and stays', [{ asks: { isGood: false } }], 'unknown'],
  [
    'has a request that fails, and goes to the failure address',
    [{ asks: { isGood: false } }, { url: FAILURE }],
    'unknown',
  ],
  ['gives up on its request, and goes to the failure address', [{ asks: {}, stays: 9 }, { url: FAILURE }], 'unknown'],
  ['waits for its request for ever', [{ asks: {} }], 'unknown'],
  ['lacks a picture', [{ asks: { type: 'image', isGood: false } }], 'accepted'],
  ['redirects to the home page', [{ redirectsTo: HOME }], 'unknown'],
  ['goes to the home page after 5 s', [{ stays: 5 }, { url: HOME }], 'accepted'],
  ['goes to the home page at once', [{ stays: 1 }, { url: HOME }], 'unknown'],
  ['reloads after 5 s, and then answers 500', [{ stays: 5 }, { status: 500 }], 'unknown'],
])('a success page that %s', async (_name, pages, outcome) => {
  const { seen, load } = openGateway()
  await load({ url: LINK, stays: 60 })
  expect(seen).toEqual({ isHidden: false, outcome: undefined })
  for (const page of pages) await load({ url: SUCCESS, ...page })
  await pass(30)
  expect(seen).toEqual({ isHidden: true, outcome })
})
