export type Fault = FaultTarget & Misbehaviour

interface FaultTarget {
  /** The start of a path on any of the sandbox's servers, such as `/api/dgitl/storeForm`. */
  path: string
  method?: string
  /** Without it, the fault lasts until it is cleared. */
  times?: number
}

/** With `after`, the call takes effect before the fault takes the place of its answer. */
type Misbehaviour =
  /** The real answer, late. */
  | { kind: 'slow'; ms: number }
  /** The real answer, once the faults are cleared. A test can then act while the call is surely under way. */
  | { kind: 'held'; times?: never }
  /** No answer on an open connection, or a closed one. With `After`, the call takes effect all the same. */
  | { kind: 'hang' | 'hangAfter' | 'dropBefore' | 'dropAfter' }
  /** Success, with a string as its data. */
  | { kind: 'badShape'; after?: boolean }
  /** The backend's own way of refusing. */
  | { kind: 'error'; status?: number; messages?: string[]; after?: boolean }
  /** A proxy's error page. */
  | { kind: 'html'; status?: number; after?: boolean }
  /** The real answer, after a PHP warning or two byte-order marks, or with a null at the start of each list. */
  | { kind: 'phpWarning' | 'byteOrderMarks' | 'badRow' }
  /** A redirect to the same server, where the call is then served. */
  | { kind: 'redirect'; status?: 301 | 302 | 307 | 308 }
  /** The framework's refusal, without the backend's wrapper. A 422 carries `errors` by field. */
  | { kind: 'laravel'; status: 404 | 405 | 413 | 419 | 422 | 429; errors?: Record<string, string[]> }
  /** This answer: a string as it is, anything else as JSON. */
  | { kind: 'reply'; status?: number; body?: unknown; headers?: Record<string, string>; after?: boolean }
  /** Success of this size. */
  | { kind: 'huge'; bytes?: number; after?: boolean }
