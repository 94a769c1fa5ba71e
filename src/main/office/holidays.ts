import type { Wording } from '../../shared/guide'
import type { Day } from '../../shared/office'

/** The name of the legal holiday that falls on a day, if one does. */
export type HolidayOn = (day: Day) => Wording | undefined

/** The library is large, so it is not loaded at launch. The build keeps only Romania's part of its data. */
export async function loadHolidays(): Promise<HolidayOn> {
  const { default: Holidays } = await import('date-holidays')
  const calendars = {
    ro: new Holidays('RO', { languages: 'ro', types: ['public'] }),
    en: new Holidays('RO', { languages: 'en', types: ['public'] }),
  }
  return (day) => {
    const noon = new Date(`${day}T12:00:00+02:00`)
    const [ro, en] = [calendars.ro, calendars.en].map((calendar) => (calendar.isHoliday(noon) || [])[0]?.name)
    return ro && en ? { ro, en } : undefined
  }
}
