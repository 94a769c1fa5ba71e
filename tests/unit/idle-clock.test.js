import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { IdleClock } from '../../src/main/visit/idle-clock.ts'

beforeEach(() => vi.useFakeTimers({ now: 0 }))
afterEach(() => vi.useRealTimers())

const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000)

/** Touches the clock at second 0, runs `script`, and gives the second of the last warning. */
function warnedAt(script) {
  let second
  const listener = { warn: () => (second = Date.now() / 1000), expire: vi.fn() }
  const idle = new IdleClock({ warnAfterSeconds: 120, graceSeconds: 45 }, { monotonicMs: Date.now }, listener)
  idle.touch()
  script(idle)
  wait(1000)
  expect(listener.expire).toHaveBeenCalledOnce()
  return Math.floor(second)
}

test.each([
  ['a finished job warns sooner', (idle) => [wait(30), idle.shorten(20)], 50],
  ['a touch there restarts the short wait', (idle) => [idle.shorten(20), wait(10), idle.touch()], 30],
  ['it never warns later than it would have', (idle) => [wait(110), idle.shorten(20)], 120],
  ['going on to another job undoes it', (idle) => [idle.shorten(20), wait(10), idle.shorten(undefined)], 120],
  ['"more time" gives the whole limit', (idle) => [idle.shorten(20), wait(25), idle.extend()], 145],
  ['waiting for the bank is not activity', (idle) => [wait(50), idle.allowSilence(300, vi.fn())], 300],
])('%s', (_name, script, second) => {
  expect(warnedAt(script)).toBe(second)
})

test('listening holds off even the short wait, which starts again when it ends', async () => {
  const listener = { warn: vi.fn(), expire: vi.fn() }
  const idle = new IdleClock({ warnAfterSeconds: 120, graceSeconds: 45 }, { monotonicMs: Date.now }, listener)
  await idle.waitFor(Promise.resolve())
  expect(idle.isAtRest).toBe(true)

  idle.touch()
  idle.shorten(20)
  const reading = Promise.withResolvers()
  const listening = idle.waitFor(reading.promise)
  wait(200)
  reading.resolve()
  await listening
  wait(19)
  expect(listener.warn).not.toHaveBeenCalled()
  wait(1)
  expect(listener.warn).toHaveBeenCalledOnce()

  void idle.waitFor(new Promise(vi.fn()))
  wait(45)
  expect(listener.expire).toHaveBeenCalledOnce()
})

test('the end of a long wait for the bank warns at once', () => {
  const script = (idle) => {
    const end = idle.allowSilence(300, vi.fn())
    wait(200)
    end()
  }
  expect(warnedAt(script)).toBe(200)
})

test.each([
  ['when the warning would have come', () => undefined, 120],
  ['later after a touch', (idle) => [wait(100), idle.touch()], 220],
  ['never once the wait is over', (_idle, end) => [wait(100), end()], undefined],
])('a long wait says that it has outlasted the usual limit %s', (_name, script, expected) => {
  let second
  const outlasted = () => (second = Date.now() / 1000)
  warnedAt((idle) => script(idle, idle.allowSilence(660, outlasted)))
  expect(second).toBe(expected)
})
