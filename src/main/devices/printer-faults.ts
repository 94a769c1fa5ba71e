import { done, type Result } from '../../shared/result'
import { deviceFailure } from '../base/failures'

/** A reason without a suffix is an error. */
const NO_PAPER = /^media-(empty|needed)(-error)?$/
/** Some printers mean by these that one tray of several is empty, and some that there is no paper at all. */
const TRAY_WARNING = /^(media-empty|media-needed|input-tray-missing)-warning$/
/** CUPS's USB and network backends report a jam or an open cover as a mere warning. */
const CANNOT_PRINT = /-error$|^input-tray-missing$|^(media-jam|door-open|cover-open|output-area-full)(-warning)?$/

const outOfPaper = deviceFailure('out-of-paper')

/** Judges a printer's `printer-state-reasons`. A warning about a tray stops no job: how the job ends says what it meant. */
export class PrinterFaults {
  private hasTrayWarning = false
  private didJobStarve = false

  /** What stops a job. A queue with no paper still calls itself idle and accepts jobs. */
  among(stateReasons: string): Result<null> {
    const reasons = stateReasons.split(/[\s,]+/)
    const has = (pattern: RegExp) => reasons.some((reason) => pattern.test(reason))
    this.hasTrayWarning = has(TRAY_WARNING)
    this.didJobStarve &&= this.hasTrayWarning
    if (has(NO_PAPER)) return outOfPaper
    return has(CANNOT_PRINT) ? deviceFailure('printer-failed') : done
  }

  /** Takes note of how a job ended. A `timeout` is given back as its likely cause. */
  afterJob(result: Result<null>): Result<null> {
    const isLate = !result.ok && result.failure.kind === 'timeout'
    if (result.ok || isLate) this.didJobStarve = isLate && this.hasTrayWarning
    if (!isLate) return result
    return this.didJobStarve ? outOfPaper : deviceFailure('printer-failed')
  }

  /** The printer's state for the screens and the staff, who must hear of a tray that starved the last job. */
  state(ready: Result<null>): Result<null> {
    return ready.ok && this.didJobStarve ? outOfPaper : ready
  }
}
