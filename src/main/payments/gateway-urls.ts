// Where a payment may start, and where it may go.
import { isSecureUrl } from '../config/schema'

export interface Addresses {
  gatewayOrigins: string[]
  backendUrl: string
  successUrl?: string
  failureUrl?: string
}

/** All of a link that may be logged: whoever has the rest can open the payment. */
export function originOf(address: string) {
  const url = URL.parse(address)
  if (!url) return 'not a URL'
  return url.origin === 'null' ? url.protocol : url.origin
}

export const isGatewayLink = (link: string, { gatewayOrigins }: Addresses) =>
  isSecureUrl(link) && gatewayOrigins.includes(originOf(link))

/**
 * Every bank has its own 3-D Secure host, so any https address will do. This machine's own plain http is allowed only
 * to a payment that began there: a real gateway has no business with, say, the print server's pages.
 */
export const mayFollow = (link: string, address: string) =>
  isSecureUrl(address) && (new URL(address).protocol === 'https:' || new URL(link).protocol === 'http:')
