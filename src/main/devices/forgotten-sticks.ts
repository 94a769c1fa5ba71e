import { hash } from 'node:crypto'
import { z } from 'zod'
import { ok, type Result } from '../../shared/result'
import type { StoredFile } from '../base/stored-file'
import { oneAtATime } from '../base/waiting'
import type { Plugged, Sticks } from './sticks'

const LOOK_INTERVAL_MS = 1_000
/**
 * How many top-level entries are watched. It is more than a terminal has ports. If a stick has more entries, watching
 * these is enough, since all of them vanish when it is pulled out.
 */
const ENTRIES_PER_QUICK_LOOK = 16

const stored = z.object({ version: z.literal(1), forgotten: z.array(z.tuple([z.string(), z.string()])) })

const digest = (text: string) => hash('sha256', text, 'base64url').slice(0, 16)

/** Stands for the stick that `path` is on, without its name. Sticks ignore the case of names. */
const keyOf = (path: string) => digest(path.split('/', 2).join('/').toUpperCase())

const byKey = (plugged: Plugged[]) => new Map(plugged.map(({ path, identity }) => [keyOf(path), identity]))

/**
 * People forget their sticks, and the next person must not be able to read one. Each stick that is in when a visit
 * ends stays hidden until it has been pulled out, whatever is plugged in beside it, and across a restart of the app.
 */
export class ForgottenSticks {
  private readonly inTurn = oneAtATime()
  private forgotten = new Map<string, string>()
  private hasVisitEnded = false
  private lastQuickLook?: string
  private nextLook?: NodeJS.Timeout

  constructor(
    private readonly sticks: Sticks,
    private readonly file: StoredFile,
  ) {
    void this.inTurn(async () => {
      this.forgotten = new Map(stored.safeParse(await file.read()).data?.forgotten)
      this.keepWatching()
    })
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
    const quickLook = digest(JSON.stringify(quick.value))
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
    // A restart ends the visit too, so all that is in now would count as forgotten after one.
    const saving = present.size > 0 ? this.file.write({ version: 1, forgotten: [...present] }) : this.file.remove()
    // With a full disk, sticks are still hidden until the app restarts.
    await saving.catch(() => undefined)
    return plugged
  }
}
