// A form as the engine holds it. Main builds it from the backend's description; the page draws it.
import type { OwnText } from './own-texts'

/** Words that are shown as they are, such as the backend's, or words of ours, which are translated. */
export type Text = string | { own: OwnText }

export type TypedKind =
  | 'text'
  | 'longText'
  | 'name'
  | 'nameOrCompany'
  | 'cnp'
  | 'cui'
  | 'cnpOrCui'
  | 'idCardSeries'
  | 'idCardNumber'
  | 'email'
  | 'phone'
  | 'iban'
  | 'vin'
  | 'date'
  /** A date that goes out as an ISO 8601 timestamp. */
  | 'timestamp'
  | 'year'
  | 'integer'
  | 'decimal'
  | 'percent'
  /** Lei, above zero. */
  | 'amount'
  /** Lei, zero or more. */
  | 'money'

export interface Option {
  value: string
  label: Text
}

export type Control = { kind: TypedKind } | { kind: 'tick' } | { kind: 'choice'; options: Option[] }

export type Question = Control & {
  /** Where the answer goes in the payload; in a repeating step, in its row. */
  path: string[]
  label: Text
  required: boolean
}

/** `name` is ours and safe to use as a key; the path is the backend's. */
export type Field = Question & {
  name: string
  /** The person has said that they lack some answers. A required field is then still required by the office. */
  mayBeBlank?: boolean
}

/** Holds when the answer at the dotted `path` is one of `values`. */
export interface Condition {
  path: string
  values: string[]
}

export interface Section<Item = Field> {
  heading?: Text
  when?: Condition
  fields: Item[]
}

export interface Repeat {
  /** Where the list of rows goes in the payload. */
  path: string[]
  /** The heading of a row, which takes its `number`. */
  row: OwnText
  add: OwnText
  /** A row with nothing answered. */
  blank: Record<string, '' | null>
  /** Where rows carry an `id`, the number that it counts from. */
  firstId?: number
}

/** One step's worth of questions. */
export interface Topic<Item = Field> {
  title: Text
  when?: Condition
  repeat?: Repeat
  /** The backend's keys of the attachment slots that matter only while this topic is asked. */
  paperKeys?: string[]
  sections: Section<Item>[]
}

/** An attachment slot. `key` is the backend's and `name` is ours. */
export interface Paper {
  name: string
  key: string
  label: string
  required: boolean
}

/** A part of a description that is not drawn. */
export interface LeftOut {
  /** The backend's key, as far as there is one. */
  name: string
  /** `no-question` is in a branch whose controlling question the form does not ask. */
  why: 'unknown-directive' | 'unsafe-path' | 'no-options' | 'no-question'
  /** The directive that is not known. */
  directive?: string
}

export interface FormModel {
  id: number
  topics: (Topic & { name: string })[]
  papers: Paper[]
  /** Elements and slots that were left out, because they would write where no answer may go. */
  refusedCount: number
  /** Everything that could not be drawn, including what `refusedCount` counts. */
  leftOut: LeftOut[]
}

/** What has been typed and chosen, in every branch, whether or not that branch is still taken. */
export interface Answers {
  /** By field name. */
  values: Record<string, string | boolean | undefined>
  /** The ids of a repeating topic's rows, by topic name. Without an entry it has one row. */
  rows: Record<string, number[] | undefined>
  /** By topic name: the person lacks some of its answers, so any may be left blank. The backend decides what is enough. */
  incomplete?: Record<string, boolean | undefined>
}

export const MAX_ROWS = 50
