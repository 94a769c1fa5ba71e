// Chromium cannot be given an extra certificate authority. It can only be told to accept a certificate that it has
// refused, so the checks that it would have made are made here, against the authorities in `backend.caFile`.
import { X509Certificate } from 'node:crypto'
import { isIP } from 'node:net'

const SERVER_AUTH = '1.3.6.1.5.5.7.3.1'
/** The DER form of the name constraints' object identifier. Node cannot read them, so they cannot be honoured. */
const NAME_CONSTRAINTS = Buffer.from('0603551d1e', 'hex')

export const readCertificates = (pem: string) =>
  (pem.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? []).map((one) => new X509Certificate(one))

/** `keyUsage` is Node's name for the extended key usage. A certificate without one may be used for anything. */
const isUsable = ({ validFromDate, validToDate, keyUsage }: X509Certificate, nowMs: number) =>
  validFromDate.getTime() <= nowMs && nowMs <= validToDate.getTime() && (keyUsage?.includes(SERVER_AUTH) ?? true)

const hasSigned = (issuer: X509Certificate, certificate: X509Certificate) =>
  issuer.ca &&
  !issuer.raw.includes(NAME_CONSTRAINTS) &&
  certificate.checkIssued(issuer) &&
  certificate.verify(issuer.publicKey)

function isFor(certificate: X509Certificate, host: string) {
  const match = isIP(host)
    ? certificate.checkIP(host)
    : certificate.checkHost(host, { subject: 'never', partialWildcards: false })
  return match !== undefined
}

/** Whether a server's chain, its own certificate first, is valid for `host` and leads to one of `authorities`. */
export function isTrustedChain(chain: X509Certificate[], host: string, authorities: X509Certificate[], nowMs: number) {
  function leadsToAuthority(certificate: X509Certificate, others: X509Certificate[]): boolean {
    if (!isUsable(certificate, nowMs)) return false
    if (authorities.some(({ raw }) => raw.equals(certificate.raw))) return true
    const issuer = [...authorities, ...others].find((one) => isUsable(one, nowMs) && hasSigned(one, certificate))
    if (!issuer) return false
    const rest = others.filter((other) => other !== issuer)
    return leadsToAuthority(issuer, rest)
  }
  const [own, ...others] = chain
  return own !== undefined && isFor(own, host) && leadsToAuthority(own, others)
}
