import { done, type Result } from '../../shared/result'
import { deviceFailure } from '../base/failures'

// CUPS's USB and network backends report both kinds of fault as mere warnings, so a warning counts here.
const MEDIUM_EMPTY = /^media-(empty|needed)(-error|-warning)?$/
const CANNOT_PRINT = /-error$|^(media-jam|door-open|cover-open|input-tray-missing|output-area-full)(-warning)?$/

/** Judges a printer's `printer-state-reasons`. A queue with no paper still calls itself idle and accepts jobs. */
export function faultAmong(stateReasons: string): Result<null> {
  const reasons = stateReasons.split(/[\s,]+/)
  if (reasons.some((reason) => MEDIUM_EMPTY.test(reason))) return deviceFailure('out-of-paper')
  return reasons.some((reason) => CANNOT_PRINT.test(reason)) ? deviceFailure('printer-failed') : done
}
