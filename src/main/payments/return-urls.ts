// How the end of a payment is recognised by its address.
import { parse as parseHost } from 'tldts'
import type { Place } from './gateway-states'
import type { Addresses } from './gateway-urls'

const pathOf = (url: URL) => url.pathname.replace(/\/+$/, '')
/** The route of a hash router, as if it were an address of its own. */
const routeOf = (url: URL) => URL.parse(`${url.origin}/${url.hash.replace(/^#!?\/*/, '')}`) ?? url

/** The gateway may add parameters of its own. */
function isSamePlace(url: URL, configured: URL) {
  const hasQuery = [...configured.searchParams].every(([name, value]) => url.searchParams.get(name) === value)
  return url.origin === configured.origin && pathOf(url) === pathOf(configured) && hasQuery
}

const parentOf = (host: string) => host.slice(host.indexOf('.') + 1)

/** Whether `host` is beside the backend's under one domain, or is that domain. Sharing `.ro` or `.gov.ro` is not enough. */
function isSibling(host: string, backendHost: string) {
  const { isIp, isIcann, isPrivate, domain } = parseHost(backendHost, { allowPrivateDomains: true })
  if (isIp) return false
  const shared = (isIcann || isPrivate) && domain === backendHost ? backendHost : parentOf(backendHost)
  return host === shared || parentOf(host) === shared
}

/** The backend's and the configured return addresses. */
const officeUrls = ({ backendUrl, successUrl, failureUrl }: Addresses) =>
  [backendUrl, successUrl, failureUrl].flatMap((address) => URL.parse(address ?? '') ?? [])

/** The return pages are on the web portal, whose host is a sibling of the backend's. */
function mayHoldReturnPages({ hostname, origin }: URL, addresses: Addresses) {
  if (officeUrls(addresses).some((own) => own.hostname === hostname)) return true
  const backend = URL.parse(addresses.backendUrl)
  return backend !== null && !addresses.gatewayOrigins.includes(origin) && isSibling(hostname, backend.hostname)
}

/** Whether an address is certainly the office's own, so that a page which goes there has left the gateway. */
const isAtOffice = ({ origin }: URL, addresses: Addresses) =>
  !addresses.gatewayOrigins.includes(origin) && officeUrls(addresses).some((own) => own.origin === origin)

function isReturn(url: URL, configuredUrl: string | undefined, defaultEnding: string) {
  if (configuredUrl === undefined) return [url, routeOf(url)].some((at) => pathOf(at).endsWith(defaultEnding))
  const configured = new URL(configuredUrl)
  return isSamePlace(url, configured) && (configured.hash === '' || isSamePlace(routeOf(url), routeOf(configured)))
}

export function placeOf(address: string, addresses: Addresses): Place {
  const url = URL.parse(address)
  if (!url || !mayHoldReturnPages(url, addresses)) return 'elsewhere'

  const key = [routeOf(url), url].find((at) => pathOf(at).endsWith('/plati'))?.searchParams.get('key')
  if (key === 'fail' || isReturn(url, addresses.failureUrl, '/fail-bt-payment')) return 'failure'
  if (key === 'success' || isReturn(url, addresses.successUrl, '/success-bt-payment')) return 'success'
  return isAtOffice(url, addresses) ? 'office' : 'elsewhere'
}
