import type { SandboxAddress } from './sandbox/index.js'

/** A terminal's config, or a part of one. The keys that tests change most are typed; the app checks them all. */
export interface KioskConfig {
  mode?: 'kiosk' | 'counter'
  locked?: boolean
  largeTouch?: boolean
  citizenDisplay?: boolean
  language?: 'ro' | 'en'
  /** `'sandbox'` is the app's own, embedded sandbox, which a test cannot control. */
  backend?: 'sandbox' | { url?: string; issuers?: string[]; timeoutSeconds?: number; [key: string]: unknown }
  firstSignIn?: 'cnp' | 'email'
  idle?: { warnAfterSeconds?: number; graceSeconds?: number }
  payments?: { gatewayOrigins?: string[]; [key: string]: unknown }
  devices?: Record<string, unknown>
  [key: string]: unknown
}

/** An unlocked kiosk on this sandbox, with `overrides` on top. */
export function configFor({ url, gatewayOrigin }: SandboxAddress, overrides: KioskConfig = {}): KioskConfig {
  return {
    mode: 'kiosk',
    locked: false,
    ...overrides,
    backend: overrides.backend === 'sandbox' ? 'sandbox' : { url, ...overrides.backend },
    payments: { gatewayOrigins: [gatewayOrigin], ...overrides.payments },
  }
}
