// What a test gives the sandbox to set its own scene.
import type { NewDebt } from './records.js'

/** Whatever is left out is invented. */
export interface NewCitizen {
  /** A CNP or, for a company, a CUI. Its check digit must be right. */
  identifier?: string
  lastName?: string
  firstName?: string
  /** Makes it a company. The two names are then its representative's. */
  companyName?: string
  email?: string
  /** Ten digits. */
  phone?: string
  password?: string
  /** By default a home, and for a company a registered office too. */
  addresses?: NewAddress[]
  assets?: NewAsset[]
  debts?: NewDebt[]
}

export interface NewAddress {
  /** By default `home`. Only a company has an `office`. */
  kind?: 'home' | 'office'
  street: string
  number: string
  city?: string
  /** Such as `Cluj`. By default `București`. */
  county?: string
  sector?: number
  block?: string
  staircase?: string
  floor?: string
  flat?: string
}

export interface NewAsset {
  kind: 'building' | 'land' | 'vehicle'
  description: string
  /** By default the taxpayer's first address. */
  address?: string
}

export interface OfficeAnswer {
  /** The message, as plain text. */
  text?: string
  /** The message, as the HTML that the backend would send. */
  html?: string
  /** Any words, such as `Respinsă`. `advance` leaves the request alone afterwards. */
  status?: string
  /** The background of the status's badge, such as `#d92550`. */
  colour?: string
  /** A PDF made from `text`, or any file. */
  document?: { name: string; text: string } | { name: string; bytes: Uint8Array }
}

/** The two lists are the backend's own, from `getFormInit`. Paste them, or write them with `formParts`. */
export interface NewForm {
  id: number
  /** The subject of the requests that are filed with it. */
  title: string
  /** Without it, the form serves both kinds of taxpayer. */
  only?: 'person' | 'company'
  /** The sections, with their questions. */
  informatii?: unknown[]
  /** The papers. */
  documente?: unknown[] | null
}

export interface FaqEntry {
  title: string
  /** HTML. */
  description: string
}

export interface Announcement extends FaqEntry {
  daysAgo?: number
}

/** The office's own days, as in the config's `office.calendar`. In a year that has none, the law's hold. */
export interface TaxCalendar {
  /** When the equal parts of a yearly tax fall due, such as `2027-06-30`. */
  dueDates?: string[]
  /** The discount's last day, or false for no discount. */
  discountUntil?: string | false
}
