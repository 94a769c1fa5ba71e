import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { recogniseGestures } from '../../src/renderer/kiosk/guidance/gestures.ts'

beforeEach(() => vi.useFakeTimers({ now: 0 }))
afterEach(() => vi.useRealTimers())

const down = (x = 0, pointerId = 1) => ({ type: 'pointerdown', x, y: 0, pointerId })
const move = (x, y = 0) => ({ type: 'pointermove', x, y, pointerId: 1 })
const up = (x = 0, y = 0, pointerId = 1) => ({ type: 'pointerup', x, y, pointerId })

/** A number among the steps is a wait. The answer leaves out exploring that was taken back. */
function recognised(steps) {
  let gestures = []
  let before = []
  const listen = recogniseGestures({
    touch: () => (before = [...gestures]),
    takeBack: () => (gestures = [...before]),
    explore: ({ x }) => gestures.push(`explore ${x}`),
    lift: ({ x }) => gestures.push(`lift ${x}`),
    doubleTap: () => gestures.push('double tap'),
    swipe: (direction, fingers) => gestures.push(`${direction} ${fingers}`),
  })
  for (const step of [...steps, 2000]) {
    if (typeof step === 'number') vi.advanceTimersByTime(step)
    else listen({ timeStamp: Date.now(), ...step })
  }
  return gestures
}

test.each([
  ['a tap', [down(7), 80, up(7)], ['explore 7']],
  ['two taps, far apart on the glass', [down(), 80, up(), 200, down(300), 80, up(300)], ['double tap']],
  ['two taps, far apart in time', [down(1), 80, up(1), 600, down(2), 80, up(2)], ['explore 1', 'explore 2']],
  ['three taps', [down(), up(), 100, down(), up(), 100, down(), up()], ['double tap', 'explore 0']],
  ['a slide', [down(), 300, move(90), 50, up(90)], ['explore 0', 'explore 90', 'lift 90']],
  ['a drag with no pause', [down(), 100, move(60), 500, up(60)], ['explore 60', 'lift 60']],
  ['a slow swipe', [down(), 100, move(-60), 300, up(-200)], ['left 1']],
  ['a swipe with two fingers', [down(), down(80, 2), 100, move(0, 200), up(0, 200), up(80, 200, 2)], ['down 2']],
  ['a tap with two fingers', [down(), down(80, 2), 80, up(), up(80, 0, 2)], []],
  ['a touch that the system cancels', [down(), 50, { type: 'pointercancel', pointerId: 1 }], []],
  ['a swipe that a busy page gets late', [down(), 900, { ...up(200), timeStamp: 100 }], ['right 1']],
  ['a double tap that it gets late', [down(), up(), 900, { ...down(), timeStamp: 100 }, up()], ['double tap']],
])('%s', (_name, steps, gestures) => {
  expect(recognised(steps)).toEqual(gestures)
})
