export interface SandboxSettings {
  /** For tokens issued from now on. */
  tokenLifetimeSeconds: number
  /** How long after its expiry a token can be refreshed. */
  refreshWindowSeconds: number
  /** Shifts tokens, codes, bookings and the `Date` header. */
  clockOffsetSeconds: number
  /** From a charge until the debt is cleared and the history shows it. */
  bookingDelaySeconds: number
  /** Whether the gateway returns to a page of the backend, or to a route of the web portal. */
  returnStyle: 'page' | 'route'
}
