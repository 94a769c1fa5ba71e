// What the office says of itself and of the day, with no help from the backend.
import type { FormChange } from './forms/catalogue'
import type { Errand, Wording } from './guide'

/** A day in Bucharest, as `2027-03-31`. Two of them compare as text. */
export type Day = string

/** Both ends are included, and a missing one is open. */
export interface Days {
  from?: Day
  until?: Day
}

export const isAmong = (day: Day, { from = day, until = day }: Days) => from <= day && day <= until

export const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const

/** A notice shares the resting screen with the sign-in. */
export const MAX_NOTICE_LENGTH = 500
export const MAX_STAFF_NOTICES = 5

export interface OfficeNotice extends Days {
  text: Wording
}

export interface Today {
  date: Day
  /** Null says nothing: the terminal knows when the counters are closed, but not that they are open. */
  closed: { reason?: Wording } | null
  notices: Wording[]
}

/** A day counts only in its own year, so a calendar that nobody has renewed gives way to the law's. */
export interface TaxCalendar {
  dueDates: Day[]
  /** False where the council grants no discount. */
  discountUntil?: Day | false
  /** The office's own words on this year's sums. */
  explanation?: Wording
}

export const TILE_PLACES = ['payments', 'certificate', 'errands', 'requests', 'assets', 'taxYear', 'office'] as const
export type TilePlace = (typeof TILE_PLACES)[number]

/** A tile of the resting screen. */
export type RestingTile =
  | { kind: 'place'; place: TilePlace }
  | { kind: 'form'; id: number }
  | ({ kind: 'errand' } & Pick<Errand, 'id' | 'icon' | 'title'>)

/** The part of the config's `office` that screens need from their first paint. */
export interface OfficeProfile {
  name?: Wording
  /** `#rrggbb` */
  colour?: string
  email?: string
  portalUrl?: string
  forms: FormChange[]
  tiles: RestingTile[]
  calendar: TaxCalendar
}
