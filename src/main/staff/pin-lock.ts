import { z } from 'zod'
import type { PinOutcome } from '../../shared/contract/staff'
import type { Clock } from '../base/clock'
import type { StoredFile } from '../base/stored-file'

const FORMAT_VERSION = 1
const FREE_GUESSES = 5
const FIRST_WAIT_MINUTES = 5
const LONGEST_WAIT_MINUTES = 60
const MINUTE_MS = 60_000

const stored = z.object({ version: z.literal(FORMAT_VERSION), wrong: z.int().nonnegative(), lastAtMs: z.number() })
type Guesses = Omit<z.infer<typeof stored>, 'version'>
const NONE: Guesses = { wrong: 0, lastAtMs: 0 }

const waitMinutesAfter = (wrong: number) =>
  wrong < FREE_GUESSES ? 0 : Math.min(LONGEST_WAIT_MINUTES, FIRST_WAIT_MINUTES * 2 ** (wrong - FREE_GUESSES))

/** Limits the guesses at the PIN, across visits and restarts. */
export class PinLock {
  private guesses?: Guesses

  constructor(
    private readonly file: StoredFile,
    private readonly clock: Clock,
  ) {}

  async guess(isRight: () => Promise<boolean>): Promise<PinOutcome> {
    const saved = stored.safeParse(await this.file.read()).data
    const { wrong, lastAtMs } = this.guesses ?? saved ?? NONE
    const nowMs = this.clock.epochMs()

    // A clock that was set back must not lock staff out for years.
    const waitingSinceMs = Math.min(lastAtMs, nowMs)
    const minutesLeft = Math.ceil(waitMinutesAfter(wrong) - (nowMs - waitingSinceMs) / MINUTE_MS)
    if (minutesLeft > 0) {
      this.guesses = { wrong, lastAtMs: waitingSinceMs }
      return { kind: 'locked', minutesLeft }
    }

    // Counted before it is judged, so that pulling the plug does not take a guess back.
    await this.keep({ wrong: wrong + 1, lastAtMs: nowMs })
    if (await isRight()) {
      await this.keep(NONE)
      return { kind: 'opened' }
    }
    const attemptsLeft = FREE_GUESSES - wrong - 1
    if (attemptsLeft > 0) return { kind: 'wrong', attemptsLeft }
    return { kind: 'locked', minutesLeft: waitMinutesAfter(wrong + 1) }
  }

  private async keep(guesses: Guesses) {
    this.guesses = guesses
    // On a full disk the count in memory still holds, and staff can get in to see what is wrong.
    await this.file.write({ version: FORMAT_VERSION, ...guesses }).catch(() => undefined)
  }
}
