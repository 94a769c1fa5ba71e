import type { Day } from '../../../shared/office'
import { usePreferences } from '../../platform/preferences'

const LOCALES = { ro: 'ro-RO', en: 'en-GB' }

/** `short` is "31 martie", and `full` adds the weekday and the year. */
export function useDayInWords() {
  const locale = LOCALES[usePreferences(({ language }) => language)]
  const spell = (options: Intl.DateTimeFormatOptions) => (day: Day) =>
    new Date(day).toLocaleDateString(locale, { ...options, timeZone: 'UTC' })
  const short = spell({ day: 'numeric', month: 'long' })
  return {
    short,
    full: spell({ dateStyle: 'full' }),
    list: (days: Day[]) => new Intl.ListFormat(locale).format(days.map(short)),
  }
}
