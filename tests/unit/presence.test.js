import { expect, test } from 'vitest'
import { watchForPerson } from '../../src/shared/presence.ts'

const key = (code, isAutoRepeat = false) => ({ kind: 'key', code, isAutoRepeat })
const touch = (x, y) => ({ kind: 'touch', x, y })
const series = (length, pressAt) => Array.from({ length }, (_, index) => pressAt(index))

test.each([
  ['a key that repeats', (index) => key('Enter', index > 0), 1],
  ['a key that bounces', () => key('KeyA'), 30],
  ['a spot that wanders', (index) => touch(500 + (index % 7), 300 - (index % 5)), 3],
  ['a spot and a stuck key', (index) => (index % 2 ? key('Space', true) : touch(9, 9)), 3],
  ['two spots in turn', (index) => touch(index % 2 ? 100 : 700, 300), 61],
  ['a wheel that jitters', () => ({ kind: 'wheel' }), 30],
])('%s stops counting, and cannot answer the idle warning', (_name, pressAt, counted) => {
  const showsPerson = watchForPerson()
  expect(series(1000, pressAt).filter((press) => showsPerson(press))).toHaveLength(counted)
  expect(showsPerson(pressAt(1000), true)).toBe(false)
  expect(showsPerson(touch(1000, 1000), true)).toBe(true)
})

test('someone who types counts throughout, even beside a faulty spot', () => {
  const showsPerson = watchForPerson()
  const typed = [...'strada plopilor 7000 '.repeat(20)].map((letter) => {
    showsPerson(touch(9, 9))
    return showsPerson(key(letter))
  })
  expect(typed).not.toContain(false)
})

test('the warning can be answered on the same spot twenty times, and not for ever', () => {
  const showsPerson = watchForPerson()
  expect(series(100, () => showsPerson(touch(400, 400), true)).filter(Boolean)).toHaveLength(20)
})
