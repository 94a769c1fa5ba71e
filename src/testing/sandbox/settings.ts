export interface SandboxSettings {
  /** For tokens issued from now on. */
  tokenLifetimeSeconds: number
  /** How long after its expiry a token can be refreshed. */
  refreshWindowSeconds: number
  /** Shifts tokens, codes, bookings and the `Date` header. */
  clockOffsetSeconds: number
  /** From a charge until the debt is cleared and the history shows it. */
  bookingDelaySeconds: number
  /** How the success address passes a payment on: by a redirect to a page or to a route, or by its own script. */
  returnStyle: 'page' | 'route' | 'script'
}
