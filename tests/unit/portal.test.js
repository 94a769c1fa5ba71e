import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, test, vi } from 'vitest'
import { Portal } from '../../src/main/window/portal.ts'

vi.mock('electron', () => ({}))

test("the page's process is killed, and it is no error if it has already gone", async () => {
  const child = spawn('sleep', ['60'])
  const killPage = () => Portal.prototype.killPage.call({ contents: { getOSProcessId: () => child.pid } })
  killPage()
  expect(await once(child, 'exit')).toEqual([null, 'SIGKILL'])
  expect(killPage).not.toThrow()
})
