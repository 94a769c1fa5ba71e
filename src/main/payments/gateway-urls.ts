// Where a payment may start, where it may go, and how its end is recognised.
import { isSecureUrl } from '../config/schema'

export interface Addresses {
  gatewayOrigins: string[]
  backendUrl: string
  successUrl?: string
  failureUrl?: string
}

export type Verdict = 'success' | 'failure'

/** For the log: the rest of a link is as good as a key to the payment. */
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

const pathOf = (url: URL) => url.pathname.replace(/\/+$/, '')
/** The route of a hash router, as if it were an address of its own. */
const routeOf = (url: URL) => URL.parse(`${url.origin}/${url.hash.replace(/^#!?\/*/, '')}`) ?? url

/** The gateway may add parameters of its own. */
function isSamePlace(url: URL, configured: URL) {
  const hasQuery = [...configured.searchParams].every(([name, value]) => url.searchParams.get(name) === value)
  return url.origin === configured.origin && pathOf(url) === pathOf(configured) && hasQuery
}

function isReturn(url: URL, configuredUrl: string | undefined, defaultEnding: string, backendUrl: string) {
  if (configuredUrl === undefined) {
    return url.origin === originOf(backendUrl) && [url, routeOf(url)].some((at) => pathOf(at).endsWith(defaultEnding))
  }
  const configured = new URL(configuredUrl)
  return isSamePlace(url, configured) && (configured.hash === '' || isSamePlace(routeOf(url), routeOf(configured)))
}

/** What an address says of the payment, if it is a way back to the portal. */
export function verdictOf(address: string, { backendUrl, successUrl, failureUrl }: Addresses): Verdict | undefined {
  const url = URL.parse(address)
  if (!url || ![backendUrl, successUrl, failureUrl].some((own) => own && originOf(own) === url.origin)) return undefined

  const key = [routeOf(url), url].find((at) => pathOf(at).endsWith('/plati'))?.searchParams.get('key')
  if (key === 'fail' || isReturn(url, failureUrl, '/fail-bt-payment', backendUrl)) return 'failure'
  if (key === 'success' || isReturn(url, successUrl, '/success-bt-payment', backendUrl)) return 'success'
  return undefined
}
