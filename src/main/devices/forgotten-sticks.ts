import { ok, type Result } from '../../shared/result'
import { oneAtATime } from '../base/waiting'
import type { Plugged, Sticks } from './sticks'

const LOOK_INTERVAL_MS = 1_000
/**
 * How many top-level entries are watched. It is more than a terminal has ports. If a stick has more entries, watching
 * these is enough, since all of them vanish when it is pulled out.
 */
const ENTRIES_PER_QUICK_LOOK = 16

/** Stands for the stick that `path` is on. Sticks ignore the case of names. */
const keyOf = (path: string) => path.split('/', 2).join('/').toUpperCase()

const byKey = (plugged: Plugged[]) => new Map(plugged.map(({ path, identity }) => [keyOf(path), identity]))

/**
 * People forget their sticks, and the next person must not be able to read one. Each stick that is in when a visit
 * ends stays hidden until it has been pulled out, whatever is plugged in beside it.
 */
export class ForgottenSticks {
  private readonly inTurn = oneAtATime()
  private forgotten = new Map<string, string>()
  private hasVisitEnded = false
  private lastQuickLook?: string
  private nextLook?: NodeJS.Timeout

  constructor(private readonly sticks: Sticks) {
    // The last run may have been killed in the middle of a visit.
    this.visitEnded()
  }

  visitEnded() {
    this.hasVisitEnded = true
    void this.look()
  }

  /** Tells whether a path is on a forgotten stick. It fails while that cannot be known. */
  async look(): Promise<Result<(path: string) => boolean>> {
    const updated = await this.inTurn(() => this.update())
    this.keepWatching()
    return updated.ok ? ok((path) => this.forgotten.size > 0 && this.forgotten.has(keyOf(path))) : updated
  }

  /** A stick that is pulled out and put back looks the same as before, so its absence has to be seen. */
  private keepWatching() {
    clearTimeout(this.nextLook)
    if (this.forgotten.size === 0 && !this.hasVisitEnded) return
    this.nextLook = setTimeout(() => void this.look(), LOOK_INTERVAL_MS).unref()
  }

  private async update(): Promise<Result<unknown>> {
    const quick = await this.sticks.plugged(ENTRIES_PER_QUICK_LOOK)
    if (!quick.ok) return quick
    const quickLook = JSON.stringify(quick.value)
    const { hasVisitEnded } = this
    if (!hasVisitEnded && quickLook === this.lastQuickLook) return quick

    this.hasVisitEnded = false
    const plugged = await this.sticks.plugged()
    if (!plugged.ok) {
      this.hasVisitEnded ||= hasVisitEnded
      return plugged
    }
    const present = byKey(plugged.value)
    const stillIn = [...this.forgotten].filter(([key, identity]) => present.get(key) === identity)
    this.forgotten = hasVisitEnded ? present : new Map(stillIn)
    this.lastQuickLook = quickLook
    return plugged
  }
}
