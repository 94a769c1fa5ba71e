import { setImmediate as nextTask } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { collectEndedVisits } from '../../src/main/visit/collect.ts'

test('what nothing holds any more is freed', async () => {
  const dropped = new WeakRef({ token: 'of an ended visit' })
  // A weak reference holds its target until the task that made it is over.
  await nextTask()
  collectEndedVisits()
  expect(dropped.deref()).toBeUndefined()
})
