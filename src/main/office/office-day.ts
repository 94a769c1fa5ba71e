import { EventEmitter } from 'node:events'
import { isDeepStrictEqual } from 'node:util'
import { inBucharest } from '../../shared/dates'
import type { Wording } from '../../shared/guide'
import { isAmong, WEEKDAYS, type Day, type Today } from '../../shared/office'
import type { TerminalConfig } from '../config/schema'
import { loadHolidays, type HolidayOn } from './holidays'
import { StaffNotices, type NoticeParts } from './staff-notices'

const LOOK_INTERVAL_MS = 1000

interface Parts extends Omit<NoticeParts, 'date'> {
  office: TerminalConfig['office']
  /** The backend's time once it has answered, and until then the terminal's. */
  nowMs: () => number
}

/** The one source of today's date for the notices, the closed days and the tax year. */
export class OfficeDay extends EventEmitter<{ changed: [Today] }> {
  readonly staffNotices: StaffNotices
  private holidayOn?: HolidayOn
  private holiday?: { date: Day; name?: Wording }

  constructor(private readonly parts: Parts) {
    super()
    this.staffNotices = new StaffNotices({ ...parts, date: () => this.day.toString() })
  }

  /** Until `loadHolidays` has finished, it knows only the office's own closed days. */
  get today(): Today {
    const { day } = this
    const date = day.toString()
    const notices = [...this.staffNotices.standing, ...this.parts.office.notices]
    return {
      date,
      closed: this.closedOn(date, WEEKDAYS[day.dayOfWeek - 1]),
      notices: notices.filter((notice) => isAmong(date, notice)).map(({ text }) => text),
    }
  }

  async loadHolidays() {
    this.holidayOn ??= await loadHolidays()
  }

  /** Tells of each change. It looks at intervals, since the date also moves when either clock is put right. */
  watch() {
    let told: Today | undefined
    const look = async () => {
      await this.loadHolidays()
      const { today } = this
      if (!isDeepStrictEqual(today, told)) this.emit('changed', (told = today))
    }
    return setInterval(() => void look(), LOOK_INTERVAL_MS).unref()
  }

  private get day() {
    return inBucharest(this.parts.nowMs()).toPlainDate()
  }

  private closedOn(date: Day, weekday: string | undefined): Today['closed'] {
    if (this.holidayOn && this.holiday?.date !== date) this.holiday = { date, name: this.holidayOn(date) }
    const own = this.parts.office.closedDays.filter((days) =>
      'weekday' in days ? days.weekday === weekday : isAmong(date, days),
    )
    const reason = own.flatMap((days) => ('reason' in days && days.reason) || [])[0] ?? this.holiday?.name
    return own.length > 0 || reason ? { reason } : null
  }
}
