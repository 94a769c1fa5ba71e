// The series and number of a fine's report. Case, spaces, dots and dashes are ignored, so that the same report is
// recognised however it is typed.
import { normalizeDiacritics } from '../text'
import { accept, refuse, type Parsed } from '../values/parsed'
import { compact, isDigits } from '../values/typing'

export function parseReportSeries(typed: string): Parsed {
  const series = compact(normalizeDiacritics(typed))
  if (!series) return refuse('required')
  return /^[\p{L}\d]+$/u.test(series) ? accept(series) : refuse('lettersAndDigitsOnly')
}

export function parseReportNumber(typed: string): Parsed {
  const number = compact(typed)
  if (!number) return refuse('required')
  return isDigits(number) ? accept(number) : refuse('digitsOnly')
}
