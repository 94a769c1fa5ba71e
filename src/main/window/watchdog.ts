import type { PageFault } from '../base/audit-events'
import { within } from '../base/waiting'

const TICK_MS = 1000
// Deadlines count ticks, not time, so that a machine waking from sleep does not blame its page.
const HANG_TICKS = 10
/** The time allowed for a new document to replace the old one. */
const HANDOVER_TICKS = 5
/** A visible page should have reported that it is ready within this time. */
const USUAL_READY_TICKS = 2
/** Each fault in a row adds as much again. With a fixed limit, a slow machine would never get a page. */
const READY_TICKS = 20
const LONGEST_READY_TICKS = 120
/** After this long without a fault, the next one counts as the first. */
const HEALTHY_TICKS = 60
const FIRST_BACK_OFF_MS = 250
const LONGEST_BACK_OFF_MS = 30_000
/** If the end of a killed process is not reported in this time, the page is loaded all the same. */
const KILL_DEADLINE_MS = 5000

export interface WatchedPage {
  load(): void
  /** Resolves when the page's own thread has answered. */
  ping(): Promise<unknown>
  /** Asked of a document that is late in saying that it is ready. */
  checkReady(): void
  /** Resolves once the process is known to be gone. */
  kill(): Promise<unknown>
}

type Phase = 'leaving' | 'loading' | 'running' | 'backing-off'

/** Loads the page's documents and sees that each comes up and stays alive. It never gives up. */
export class Watchdog {
  private phase: Phase = 'loading'
  private ticksInPhase = 0
  private unansweredTicks = 0
  private faultsInARow = 0

  /** `onFault` must hide the page and end the visit. */
  constructor(
    private readonly page: WatchedPage,
    private readonly onFault: (fault: PageFault, retryInMs: number) => void,
  ) {}

  /** Starts the deadlines. Returns the function that stops them. */
  watch() {
    const timer = setInterval(() => this.tick(), TICK_MS)
    return () => clearInterval(timer)
  }

  /** Between two visits. After a fault the back-off decides when. */
  replaceDocument() {
    if (this.phase === 'backing-off') return
    if (this.phase === 'running') this.faultsInARow = 0
    this.enter('leaving')
    this.page.load()
  }

  documentArrived() {
    if (this.phase !== 'backing-off') this.enter('loading')
  }

  documentReady() {
    if (this.phase === 'loading') this.enter('running')
  }

  fault(fault: PageFault) {
    if (this.phase === 'backing-off') return
    const retryInMs = Math.min(LONGEST_BACK_OFF_MS, FIRST_BACK_OFF_MS * 2 ** this.faultsInARow++)
    this.enter('backing-off')
    let killed: Promise<unknown> = Promise.resolve()
    try {
      this.onFault(fault, retryInMs)
      // The back-off starts when the process has gone. Its end would otherwise be taken for a crash of the next document.
      if (fault !== 'crash') killed = within(KILL_DEADLINE_MS, this.page.kill())
    } finally {
      // No deadline runs during the back-off, so an error above must not make it last for ever.
      void killed.finally(() => setTimeout(() => this.retry(), retryInMs))
    }
  }

  private retry() {
    this.enter('loading')
    this.page.load()
  }

  private enter(phase: Phase) {
    this.phase = phase
    this.ticksInPhase = 0
    this.unansweredTicks = 0
  }

  private tick() {
    this.ticksInPhase++
    if (this.phase === 'leaving' && this.ticksInPhase > HANDOVER_TICKS) this.fault('hang')
    const readyTicks = Math.min(LONGEST_READY_TICKS, READY_TICKS * (this.faultsInARow + 1))
    if (this.phase === 'loading' && this.ticksInPhase > readyTicks) this.fault('never-ready')
    if (this.phase === 'loading' && this.ticksInPhase > USUAL_READY_TICKS) this.page.checkReady()
    if (this.phase !== 'running') return

    if (this.ticksInPhase >= HEALTHY_TICKS) this.faultsInARow = 0
    // Chromium notices a hang only when someone touches the page, so the page is asked.
    if (this.unansweredTicks++ === 0) {
      this.page.ping().then(
        () => (this.unansweredTicks = 0),
        () => undefined,
      )
    } else if (this.unansweredTicks > HANG_TICKS) this.fault('hang')
  }
}
