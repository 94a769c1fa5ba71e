import { app, session, type Certificate, type OnBeforeRequestListenerDetails, type Session } from 'electron'
import { readCertificates } from '../config/certificates'
import { restrictSession } from '../window/containment'

/** All that a card form needs. It rules out the print dialog from a frame's very first script. */
const PAGE_POLICY = 'sandbox allow-scripts allow-same-origin allow-forms allow-top-navigation'

const ERR_CERT_AUTHORITY_INVALID = -202
const VERIFY = { accept: 0, asChromiumSays: -3 }

/** How the office's network is reached. `certificateAuthority` is PEM text. */
export interface Network {
  proxy?: string
  certificateAuthority?: string
}

const pemChainOf = (certificate: Certificate | undefined): string =>
  certificate ? certificate.data + pemChainOf(certificate.issuerCert) : ''

/** A certificate that Chromium refuses only for its unknown authority is checked again, against the office's. */
function trustAlso(partition: Session, certificateAuthority: string) {
  const authorities = readCertificates(certificateAuthority)
  partition.setCertificateVerifyProc(({ errorCode, hostname, certificate }, answer) => {
    if (errorCode !== ERR_CERT_AUTHORITY_INVALID) return answer(VERIFY.asChromiumSays)
    void import('./office-authority')
      .then(({ isTrustedChain }) =>
        isTrustedChain(readCertificates(pemChainOf(certificate)), hostname, authorities, new Date()),
      )
      // A certificate that cannot be read is not trusted.
      .catch(() => false)
      .then((isTrusted) => answer(isTrusted ? VERIFY.accept : VERIFY.asChromiumSays))
  })
}

export interface RequestWatcher {
  allows(request: OnBeforeRequestListenerDetails): boolean
  /** It has been answered in full, or has failed. */
  ended(requestId: number, isGood: boolean): void
}

let partitionCount = 0

/** A partition for one gateway's page at a time. Electron never frees one, so it is wiped and used again. */
export class GatewaySession {
  /** Without "persist:" it lives in memory. */
  readonly session: Session = session.fromPartition(`gateway-${++partitionCount}`, { cache: false })
  /** Settles when the next payment may use it. */
  ready: Promise<unknown>
  /** Between payments nothing gets out. */
  private requests?: RequestWatcher

  constructor({ proxy, certificateAuthority }: Network) {
    const { webRequest } = this.session
    restrictSession(this.session)
    if (certificateAuthority) trustAlso(this.session, certificateAuthority)
    // Left alone, Electron would present the machine's first certificate to whoever asks.
    app.on('select-client-certificate', (event, contents, _url, _certificates, choose) => {
      if (contents?.session !== this.session) return
      event.preventDefault()
      choose()
    })
    webRequest.onBeforeRequest((request, answer) => answer({ cancel: !this.requests?.allows(request) }))
    webRequest.onCompleted(({ id, statusCode }) => this.requests?.ended(id, statusCode < 400))
    webRequest.onErrorOccurred(({ id }) => this.requests?.ended(id, false))
    webRequest.onHeadersReceived({ urls: ['<all_urls>'], types: ['mainFrame', 'subFrame'] }, (response, answer) => {
      const headers = response.responseHeaders ?? {}
      const name =
        Object.keys(headers).find((sent) => /^content-security-policy$/i.test(sent)) ?? 'Content-Security-Policy'
      answer({ responseHeaders: { ...headers, [name]: [...(headers[name] ?? []), PAGE_POLICY] } })
    })
    this.ready = proxy ? this.session.setProxy({ proxyRules: new URL(proxy).origin }) : Promise.resolve()
  }

  admit(requests: RequestWatcher) {
    this.requests = requests
  }

  /** Shuts the network at once, and wipes once the page is gone and can store nothing more. */
  release(pageGone: Promise<unknown>) {
    this.requests = undefined
    this.ready = Promise.allSettled([this.ready, pageGone]).then(() =>
      Promise.all([
        this.session.closeAllConnections(),
        this.session.clearData(),
        this.session.clearAuthCache(),
        this.session.clearHostResolverCache(),
      ]),
    )
  }
}
