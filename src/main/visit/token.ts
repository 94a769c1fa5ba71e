import { decodeJwt } from 'jose/jwt/decode'

/** The Date header counts whole seconds, and a call takes a moment to arrive. */
const EXPIRY_MARGIN_MS = 2000

export type TokenState = 'valid' | 'expired' | 'foreign'

/** Reads the claims only. The signature is the backend's to check: it never gave us a key. */
export function judgeToken(token: string, issuers: string[], backendNowMs: number): TokenState {
  try {
    const { iss, exp } = decodeJwt(token)
    if (iss === undefined || !issuers.includes(iss) || typeof exp !== 'number') return 'foreign'
    return exp * 1000 - EXPIRY_MARGIN_MS > backendNowMs ? 'valid' : 'expired'
  } catch {
    return 'foreign'
  }
}
