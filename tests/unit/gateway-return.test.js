// The timing of the way back from the gateway, on a fake clock. The page is played by raising Chromium's events.
import { EventEmitter } from 'node:events'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { watchPage } from '../../src/main/payments/gateway-page.ts'
import { waitAtGateway } from '../../src/main/payments/gateway.ts'

const LINK = 'https://pay.example/1'
const ADDRESSES = { backendUrl: 'https://back.taxe.example', gatewayOrigins: ['https://pay.example'] }
const [SUCCESS, FAILURE, HOME] = ['success-bt-payment', 'fail-bt-payment', ''].map(
  (path) => `https://app.taxe.example/${path}`,
)

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000)

function openGateway() {
  const contents = new EventEmitter()
  const seen = { isHidden: false, outcome: undefined }
  let requests
  let lastId = 0
  const view = {
    open(_link, watcher) {
      requests = watchPage(contents, watcher).requests
      return { setHidden: (isHidden) => (seen.isHidden = isHidden), close: () => contents.removeAllListeners() }
    },
  }
  const listener = { moved() {}, returning() {}, isBooked: async () => false }
  void waitAtGateway(view, LINK, ADDRESSES, listener).ended.then(({ kind }) => (seen.outcome = kind))

  async function load({ url, takes = 0.1, status = 200, redirectsTo, stays = 0 }) {
    const id = ++lastId
    contents.emit('did-start-navigation', { url, isMainFrame: true, isSameDocument: false })
    requests.allows({ id, url, method: 'GET', resourceType: 'mainFrame' })
    await pass(takes)
    if (redirectsTo) contents.emit('will-redirect', { url: redirectsTo, isMainFrame: true })
    contents.emit('did-frame-navigate', {}, redirectsTo ?? url, status, '', true)
    requests.ended(id)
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
