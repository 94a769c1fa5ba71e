import { X509Certificate } from 'node:crypto'
import { Agent as HttpAgent } from 'node:http'
import { Agent as HttpsAgent } from 'node:https'
import { createSecureContext, getCACertificates } from 'node:tls'
import type { Agents } from 'got'
import { HttpsProxyAgent } from 'hpagent'

/** Node closes a connection sooner if the server names a shorter limit. It also ends the wait for a silent proxy. */
const MAX_IDLE_MS = 60_000

export interface Route {
  url: string
  proxy?: string
  /** In PEM. They are trusted besides the usual ones. */
  certificateAuthorities?: string[]
}

export interface Connections {
  /** Keeps each connection for the next call. The server may close one just as it is used again. */
  kept: Agents
  /** Opens a connection for each call, so that a failure to connect proves that nothing was sent. */
  fresh: Agents
  throughProxy: boolean
}

/** Windows keeps expired copies of authorities, and TLS would take one in place of the valid copy that a server sends. */
const systemAuthorities = () =>
  getCACertificates('system').filter((pem) => new X509Certificate(pem).validToDate.getTime() > Date.now())

export function connectionsTo({ url, proxy, certificateAuthorities = [] }: Route): Connections {
  const both = (agents: (options: { keepAlive: boolean; timeout: number }) => Agents) => ({
    kept: agents({ keepAlive: true, timeout: MAX_IDLE_MS }),
    fresh: agents({ keepAlive: false, timeout: MAX_IDLE_MS }),
  })
  // Plain http is for this machine only, so it needs no proxy.
  if (new URL(url).protocol === 'http:') {
    return { ...both((options) => ({ http: new HttpAgent(options) })), throughProxy: false }
  }

  // Electron ignores NODE_EXTRA_CA_CERTS, and Node the system's store. Reading them all is slow, so it is done once.
  const ca = [...new Set([...getCACertificates('bundled'), ...systemAuthorities(), ...certificateAuthorities])]
  const trust = { secureContext: createSecureContext({ ca }), rejectUnauthorized: true }
  // Node's own `proxyEnv` hands over the socket only after the backend's handshake. A silent backend would then look like
  // a silent proxy, and a bad certificate of the proxy like one of the backend.
  const secure = both((options) => ({
    https: proxy
      ? new HttpsProxyAgent({ ...options, ...trust, proxy, proxyRequestOptions: trust })
      : new HttpsAgent({ ...options, ...trust }),
  }))
  return { ...secure, throughProxy: proxy !== undefined }
}
