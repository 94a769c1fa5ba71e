import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { ChecksAtRest } from '../../src/main/health/checks-at-rest.ts'
import { restartNightly, restartWhenAsked } from '../../src/main/lifecycle/restart-at-rest.ts'
import { SELF_CHECKS } from '../../src/main/staff/self-checks.ts'
import { scratchFolder, startMain } from '../support/main.js'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers().restoreAllMocks())

const seconds = (count) => vi.advanceTimersByTimeAsync(count * 1000)
const minutes = (count) => seconds(count * 60)
const UNUSED_BACKEND = { url: 'http://127.0.0.1:1', gatewayOrigin: 'http://127.0.0.1:1' }
const start = () => startMain(UNUSED_BACKEND, { config: { idle: { warnAfterSeconds: 86_400 } } })

describe('watching the backend', () => {
  async function watch() {
    const main = await start()
    const probe = vi.fn().mockResolvedValue(true)
    const states = []
    main.availability.on('changed', (state) => states.push(state))
    const checks = new ChecksAtRest({ ...main, client: { isReachable: probe } }, () => undefined)
    // The clock's check would also ask the backend, and the machine's would start a program.
    vi.spyOn(SELF_CHECKS, 'clock').mockReturnValue({ verdict: 'unused', finding: 'clockUnknown' })
    vi.spyOn(SELF_CHECKS, 'machine').mockReturnValue({ verdict: 'unused', finding: 'machineUnused' })
    setInterval(() => checks.runDue(), 3000)
    return { main, probe, states }
  }

  test('a lost probe or two changes nothing', async () => {
    const { probe, states } = await watch()
    for (const answer of [false, true, false, false, true, false]) probe.mockResolvedValueOnce(answer)
    await minutes(5)
    expect(probe.mock.calls.length).toBeGreaterThan(6)
    expect(states).toEqual([])
  })

  test('an outage waits for the visit to end, and clears even while someone touches the screen', async () => {
    const { main, probe, states } = await watch()
    probe.mockResolvedValue(false)
    await main.value('visit.touch')
    await minutes(5)
    expect(states).toEqual([])

    await main.call('visit.end')
    await seconds(10)
    expect(states).toEqual(['unreachable'])

    await main.value('visit.touch')
    probe.mockResolvedValue(true)
    await seconds(3)
    expect(states).toEqual(['unreachable', 'open'])
  })

  test('a visit that begins during the deciding probe keeps its screen', async () => {
    const { main, probe, states } = await watch()
    probe.mockResolvedValueOnce(false).mockResolvedValueOnce(false)
    probe.mockImplementationOnce(() => main.value('visit.touch').then(() => false))
    await minutes(1)
    expect(probe).toHaveBeenCalledTimes(3)
    expect(states).toEqual([])
  })
})

describe('the nightly restart', () => {
  async function startAt(time) {
    vi.setSystemTime(new Date(`2026-01-10T${time}`))
    const main = await start()
    const restart = vi.fn()
    restartNightly('03:30', main, restart)
    return { main, restart }
  }

  test('waits for the visit to end, and for its print', async () => {
    const { main, restart } = await startAt('03:00')
    await minutes(29)
    await main.value('visit.touch')
    await minutes(30)
    await main.call('visit.end')
    await minutes(1)
    expect(restart).not.toHaveBeenCalled()
    await minutes(10)
    expect(restart).toHaveBeenCalledOnce()
  })

  test('comes once a night: a start within its minute waits for the next', async () => {
    const { restart } = await startAt('03:30:05')
    await minutes(24 * 60 - 1)
    expect(restart).not.toHaveBeenCalled()
    await minutes(2)
    expect(restart).toHaveBeenCalledOnce()
  })
})

test('a restart that is asked for waits for the visit, and a request from before the start is not one', async () => {
  const main = await start()
  const restart = vi.fn()
  const path = join(scratchFolder(), 'restart')
  writeFileSync(path, 'old\n')
  restartWhenAsked({ DGITL_RESTART_FILE: path, DGITL_RESTART_SEEN: 'old' }, main, restart)
  await minutes(5)
  await main.value('visit.touch')
  writeFileSync(path, 'new\n')
  await minutes(30)
  await main.call('visit.end')
  await minutes(1)
  expect(restart).not.toHaveBeenCalled()
  await minutes(2)
  expect(restart).toHaveBeenCalledOnce()
})

test('a page that fails at rest does not put off a restart', async () => {
  const main = await start()
  const restart = vi.fn()
  const path = join(scratchFolder(), 'restart')
  writeFileSync(path, 'new\n')
  restartWhenAsked({ DGITL_RESTART_FILE: path }, main, restart)
  main.visits.end('crash')
  main.visits.openNext()
  await seconds(10)
  expect(restart).toHaveBeenCalledOnce()
})
