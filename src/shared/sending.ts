/** A row of one of the backend's lists: a request, a message or an address. What it lacks is an empty string. */
export interface Listed {
  id: string
  /** A request's registration number. */
  number: string
  /** A request's subject, the names of a message's documents, or an address. */
  text: string
  /** As the backend wrote it. */
  date: string
}

/** What main knows of an earlier sending that may have arrived. It cannot tell more, so the person judges. */
export interface EarlierSending {
  questionId: string
  of: 'request' | 'reply' | 'support' | 'address' | 'change'
  /** `unchecked`: none is known, but the journal is incomplete. */
  state: 'unanswered' | 'accepted' | 'unchecked'
  atMs: number | null
  /** The rows that may be it. Null if the backend has no such list, or it could not be read. */
  listed: Listed[] | null
  /** It held exactly what is being sent now. */
  isSame: boolean
}
