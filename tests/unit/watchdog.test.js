import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Watchdog } from '../../src/main/window/watchdog.ts'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

const seconds = (count) => vi.advanceTimersByTimeAsync(count * 1000)

function watchPage() {
  const page = { load: vi.fn(), kill: vi.fn(async () => {}), checkReady: vi.fn(), ping: () => Promise.resolve() }
  const faults = []
  const watchdog = new Watchdog(page, (fault, retryInMs) => {
    faults.push([fault, retryInMs])
    // As the end of the visit does.
    watchdog.replaceDocument()
  })
  watchdog.watch()
  return { page, faults, watchdog }
}

test('a page that answers is left alone', async () => {
  const { watchdog, faults } = watchPage()
  watchdog.documentReady()
  await seconds(3600)
  expect(faults).toEqual([])
})

test('a document that never says it is ready is replaced, ever more slowly and for ever', async () => {
  const { page, faults } = watchPage()
  await seconds(3600)
  expect(new Set(faults.map(([fault]) => fault))).toEqual(new Set(['never-ready']))
  expect(faults.slice(0, 9).map(([, delay]) => delay)).toEqual([250, 500, 1000, 2000, 4000, 8000, 16000, 30000, 30000])
  expect(page.load.mock.calls.length).toBeGreaterThan(20)
})

test('a machine that needs 50 seconds for a page gets one at the third try', async () => {
  const { page, watchdog, faults } = watchPage()
  let loading
  page.load.mockImplementation(() => (loading = setTimeout(() => watchdog.documentReady(), 50_000)))
  page.kill.mockImplementation(async () => clearTimeout(loading))
  page.load()
  await seconds(3600)
  expect(faults.map(([fault]) => fault)).toEqual(['never-ready', 'never-ready'])
})

test('a document that cannot paint, as in a minimised window, is asked and not killed', async () => {
  const { page, watchdog, faults } = watchPage()
  page.checkReady.mockImplementation(() => watchdog.documentReady())
  await seconds(3600)
  expect(faults).toEqual([])
})

test('a hung page is killed once, and loaded only after the back-off', async () => {
  const { page, watchdog, faults } = watchPage()
  page.ping = () => new Promise(() => {})
  watchdog.documentReady()
  await seconds(11)
  watchdog.fault('crash')
  expect(faults).toEqual([['hang', 250]])
  expect(page.kill).toHaveBeenCalledOnce()
  expect(page.load).not.toHaveBeenCalled()
  await seconds(0.25)
  expect(page.load).toHaveBeenCalledOnce()
})

test('a killed process that is slow to end is not taken for a crash', async () => {
  const { page, watchdog, faults } = watchPage()
  const ending = Promise.withResolvers()
  page.kill.mockReturnValue(ending.promise)
  watchdog.fault('hang')
  await seconds(2)
  expect(page.load).not.toHaveBeenCalled()
  watchdog.fault('crash')
  ending.resolve()
  await seconds(0.25)
  expect(faults).toEqual([['hang', 250]])
  expect(page.load).toHaveBeenCalledOnce()
})

test('the page comes back even when the end of its process is never reported', async () => {
  const { page, watchdog } = watchPage()
  page.kill.mockReturnValue(new Promise(() => {}))
  watchdog.fault('hang')
  await seconds(6)
  expect(page.load).toHaveBeenCalledOnce()
})

test('the page comes back even when handling its fault throws', async () => {
  const { page, watchdog } = watchPage()
  page.kill.mockImplementation(() => {
    throw new Error('kill EPERM')
  })
  expect(() => watchdog.fault('hang')).toThrow('EPERM')
  await seconds(0.25)
  expect(page.load).toHaveBeenCalledOnce()
})

test.each([
  ['a healthy minute', () => seconds(61)],
  ['a visit that ends well', (watchdog) => watchdog.replaceDocument()],
])('%s resets the back-off', async (_name, recover) => {
  const { watchdog, faults } = watchPage()
  for (let crashes = 0; crashes < 2; crashes++) {
    watchdog.fault('crash')
    await seconds(1)
    watchdog.documentReady()
  }
  await recover(watchdog)
  watchdog.fault('crash')
  expect(faults.map(([, delay]) => delay)).toEqual([250, 500, 250])
})
