// Tells, from what the backend lists, whether a filing in the journal has arrived.
import type { Finding } from './find-out'
import type { Sent } from './journal'

/** A filing is recorded within this time of being sent, or never. */
const ARRIVAL_WINDOW_MS = 10 * 60 * 1000
/** A date may come without a time, or in another zone. */
const DATE_SLACK_MS = 24 * 60 * 60 * 1000

/** One of the account's requests, or one of its messages in a request. */
export interface FilingRecord<Value> {
  id: string
  /** The registration number, if there is one. */
  number: string
  /** 0 when the backend's date cannot be read. */
  atMs: () => number
  /** Whether it reads like the filing that is being looked for. */
  fits: boolean
  /** The number that the backend answers with when it creates this record. */
  value: Value
}

/** The identity that notes, in a filing's journal entry, which record was the newest before it was sent. */
export const sentAfter = (newest: { id: string } | undefined) => JSON.stringify(['after', newest?.id ?? null])

export interface Circumstances<Value> {
  /** Newest first. */
  records: FilingRecord<Value>[]
  /** Whether a record is known to be another filing's. */
  isTaken: (record: FilingRecord<Value>) => boolean
  /** The account's other filings of the same kind that are in doubt. */
  doubts: Sent[]
  nowMs: number
}

/**
 * A record belongs to the filing only if it appeared after the sending, looks like the filing, and no other filing
 * could have made it.
 */
export function findRecord<Value>(sent: Sent, circumstances: Circumstances<Value>): Finding<FilingRecord<Value>> {
  const { records, isTaken, doubts, nowMs } = circumstances
  const isNear = (atMs: number, limitMs: number) => Math.abs(atMs - sent.atMs) < limitMs

  const newCount = [...records, undefined].findIndex((record) => sent.has(sentAfter(record)))
  if (newCount < 0) {
    // The list could not be read before the sending. Only dates can help now, and only to rule a record out.
    const isOlder = ({ atMs }: FilingRecord<Value>) => atMs() > 0 && atMs() < sent.atMs - DATE_SLACK_MS
    return records.length > 0 && records.every((record) => isOlder(record) || isTaken(record)) ? 'absent' : 'unknown'
  }

  const newRecords = records.slice(0, newCount).filter((record) => !isTaken(record))
  if (newRecords.length === 0) return 'absent'
  const isTimely = (atMs: number) =>
    isNear(atMs, ARRIVAL_WINDOW_MS) || (isNear(nowMs, ARRIVAL_WINDOW_MS) && (atMs === 0 || isNear(atMs, DATE_SLACK_MS)))
  const [found, another] = newRecords.filter(({ fits, atMs }) => fits && isTimely(atMs()))
  const hasRival = doubts.some(({ atMs }) => isNear(atMs, ARRIVAL_WINDOW_MS))
  return found && !another && !hasRival ? { found } : 'unknown'
}
