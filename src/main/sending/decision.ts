// The one decision before anything is sent. docs/lost-answers.md has the same rules as a table.

/** The backend may go on working this long on a call that it has not answered. Until then, absence means "not yet". */
const NOT_YET_MS = 10 * 60 * 1000

/** What is known of one earlier sending of the same kind, for the same account. */
export type Earlier =
  /** `backendShows` is `unclear` if the backend cannot be read, or lists something new that may or may not be it. */
  | { state: 'unanswered'; ageMs: number; backendShows: 'it' | 'nothing' | 'unclear' }
  /** The backend said yes, and the person may never have seen that. */
  | { state: 'accepted' }
  | { state: 'confirmed'; isIdentical: boolean }
  /** The journal or the backend's history has something for a line of a payment. */
  | { state: 'may-be-paid' }

export interface Known {
  earlier: Earlier[]
  isJournalComplete: boolean
  /** The person has been shown all of this, and wants it sent. */
  hasAgreed: boolean
}

export function isReasonToAsk(earlier: Earlier): boolean {
  switch (earlier.state) {
    case 'unanswered':
      return earlier.backendShows !== 'nothing' || earlier.ageMs < NOT_YET_MS
    case 'confirmed':
      return earlier.isIdentical
    case 'accepted':
    case 'may-be-paid':
      return true
  }
}

export function decide({ earlier, isJournalComplete, hasAgreed }: Known): 'send' | 'ask-first' | 'already-there' {
  if (earlier.some((one) => one.state === 'unanswered' && one.backendShows === 'it')) return 'already-there'
  if (hasAgreed) return 'send'
  if (earlier.some(isReasonToAsk)) return 'ask-first'
  return isJournalComplete ? 'send' : 'ask-first'
}
