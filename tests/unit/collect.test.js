import { setImmediate as nextTask } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { collectEndedVisits } from '../../src/main/window/collect-garbage.ts'

const page = { isDestroyed: () => false, mainFrame: { executeJavaScript: () => Promise.reject(new Error('Replaced')) } }

test('main frees what nothing holds any more, even when the page cannot', async () => {
  const dropped = new WeakRef({ token: 'of an ended visit' })
  // A weak reference holds its target until the task that made it is over.
  await nextTask()
  collectEndedVisits(page)
  expect(dropped.deref(), 'nothing is collected in the middle of a script').toBeDefined()
  await expect.poll(() => dropped.deref() === undefined).toBe(true)
})
