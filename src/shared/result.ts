import type { EarlierSending } from './sending'

export type FileProblem =
  | 'empty'
  /** Over the backend's limit, even after being made smaller. */
  | 'too-large'
  | 'too-large-to-open'
  | 'too-many-pixels'
  | 'too-many-pages'
  /** Converting it took more memory or time than is allowed. */
  | 'too-complex'
  | 'wrong-type'
  /** A .p7s or .p7m file. The backend takes none, and what is inside it is not signed. */
  | 'signed-envelope'
  | 'tiff-compression'
  | 'unreadable'
  /** Its decoder could not finish it. */
  | 'cut-off'
  | 'protected'
  /** Joining or turning it would void its signature. */
  | 'signed'
  | 'signed-too-large'
  | 'not-joinable'
  /** The PDF that several attachments were joined into could not be uploaded, so nothing was filed. */
  | 'not-uploaded'
  | 'not-viewable'

export type DeviceProblem =
  | 'printer-missing'
  | 'printer-failed'
  | 'out-of-paper'
  /** The printer has a roll, and the document is A4. */
  | 'slips-only'
  | 'page-limit'
  /** A kiosk that cannot withdraw a job prints nothing personal. */
  | 'public-only'
  | 'scanner-missing'
  /** Another counter uses the scanner's folder. */
  | 'scanner-taken'
  | 'scanner-failed'
  | 'feeder-empty'
  | 'camera-failed'
  | 'stick-missing'
  | 'disk-full'
  | 'save-failed'

/** Every way in which a bridge call can fail. Expected failures are returned; only bugs throw. */
export type Failure =
  /** The backend said no, and why. `messages` is never empty. `fields` are those that it found fault with, if it said. */
  | { kind: 'rejected'; status: number; messages: string[]; fields?: string[] }
  /** The backend, or the web server in front of it, said no with a status alone: 413, 419 and 429. */
  | { kind: 'request-too-large' }
  | { kind: 'request-expired' }
  | { kind: 'too-many-requests' }
  /** The backend cannot sign anyone in this way (by CNP, or by email). The other way may work. */
  | { kind: 'sign-in-way-unavailable' }
  /** The backend's answer could not be understood, or gave no reason. */
  | { kind: 'unexpected' }
  /** The backend was not reached, or the connection broke. A commit fails this way only if nothing was sent. */
  | { kind: 'unreachable' }
  | { kind: 'timeout' }
  /**
   * A commit was sent and no clear answer came: it may or may not have happened. It is never resent by itself.
   * `messages` are the backend's, if it gave any. `earlier` is what the backend listed afterwards.
   */
  | { kind: 'unconfirmed'; messages?: string[]; earlier?: EarlierSending }
  /** Nothing was sent, because an earlier sending may have arrived. `sending.repeat` lets it go. */
  | { kind: 'held-back'; earlier: EarlierSending }
  /** A write was turned down for a stale token, which is now renewed. The person may send it again. */
  | { kind: 'session-renewed' }
  | { kind: 'answer-too-large' }
  | { kind: 'signed-out' }
  | { kind: 'forbidden' }
  | { kind: 'invalid-input' }
  | { kind: 'not-found' }
  | { kind: 'wrong-password' }
  /** At a counter with a display for the citizen: they said no there, or it went away while it was asking. */
  | { kind: 'citizen-declined' }
  | { kind: 'citizen-display-lost' }
  /** The citizen cannot be asked anything while a payment has their display. */
  | { kind: 'citizen-paying' }
  /** The same action is still under way. */
  | { kind: 'busy' }
  /** The visit ended, or the person backed out. There is nothing to tell them. */
  | { kind: 'cancelled' }
  | { kind: 'file'; problem: FileProblem }
  | { kind: 'device'; problem: DeviceProblem }

export type FailureKind = Failure['kind']
export type Failed = { ok: false; failure: Failure }
export type Result<T> = { ok: true; value: T } | Failed

type PlainKind = Exclude<FailureKind, 'rejected' | 'held-back' | 'file' | 'device'>

export const ok = <T>(value: T): Result<T> => ({ ok: true, value })

/** The result of an action that has nothing to report. */
export const done: Result<null> = ok(null)

export function fail(failure: Failure | PlainKind): Failed {
  return { ok: false, failure: typeof failure === 'string' ? { kind: failure } : failure }
}

export function mapResult<T, U>(result: Result<T>, convert: (value: T) => U): Result<U> {
  return result.ok ? ok(convert(result.value)) : result
}
