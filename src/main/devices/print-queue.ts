// Following and withdrawing the app's jobs in the system's queue, where one that waits could print for the next person.
import { setTimeout as sleep } from 'node:timers/promises'
import { done, type Result } from '../../shared/result'
import { deviceFailure } from '../base/failures'

export type JobState = 'under-way' | 'printed' | 'failed'

export interface PrintQueue {
  /** What a job must be called to be known as this terminal's. */
  jobTitle: string
  /** Waiting or finished. Undefined when the queue cannot be asked. */
  ownJobs(signal?: AbortSignal): Promise<{ state: JobState; remove(): Promise<unknown> }[] | undefined>
}

export const POLL_INTERVAL_MS = 250
const WITHDRAW_DEADLINE_MS = 10_000

/** Removes jobs until `list` finds none. One that is printing is only stopped at first, and goes once its filters have quit. */
export async function withdrawAll(list: () => Promise<{ remove(): Promise<unknown> }[] | undefined>) {
  const giveUp = AbortSignal.timeout(WITHDRAW_DEADLINE_MS)
  for (let round = 0; !giveUp.aborted; round++) {
    const jobs = await list()
    if (!jobs) return deviceFailure('printer-missing')
    if (jobs.length === 0) return done
    if (round > 0) await sleep(POLL_INTERVAL_MS)
    for (const job of jobs) if (!giveUp.aborted) await job.remove()
  }
  return deviceFailure('printer-failed')
}

/** Waits until a job of ours shows. One that prints at once, on a system that keeps no history, never does. */
export async function untilQueued(queue: PrintQueue, giveUp: AbortSignal) {
  while (!giveUp.aborted && (await queue.ownJobs())?.length === 0) await sleep(POLL_INTERVAL_MS / 5)
}

/** Waits until no job of ours is under way, or until `check` finds a fault. */
export async function untilPrinted(queue: PrintQueue, check: () => Promise<Result<null>>, giveUp: AbortSignal) {
  while (!giveUp.aborted) {
    const states = (await queue.ownJobs(giveUp))?.map(({ state }) => state)
    if (states?.every((state) => state === 'printed')) return done
    const ready = await check()
    if (!ready.ok) return ready
    if (!states?.includes('under-way')) break
    await sleep(POLL_INTERVAL_MS)
  }
  return deviceFailure('printer-failed')
}
