// Chromium cannot be given an extra certificate authority. It can only be told to accept a certificate that it has
// refused, so the chain is validated here, against the authorities in `backend.caFile`. Node's TLS could do that only
// over a second connection, and Chromium remembers a refusal, even one that a dropped connection caused.
import type { X509Certificate } from 'node:crypto'
import { isIP } from 'node:net'
import { Certificate, CertificateChainValidationEngine as Validation, id_NameConstraints } from 'pkijs'

const SERVER_AUTH = '1.3.6.1.5.5.7.3.1'
const MAX_CHAIN_LENGTH = 8

/** `keyUsage` is Node's name for the extended key usage, which the library does not read. */
const isUsable = ({ validFromDate, validToDate, keyUsage }: X509Certificate, now: Date) =>
  validFromDate <= now && now <= validToDate && (keyUsage?.includes(SERVER_AUTH) ?? true)

const isFor = (certificate: X509Certificate, host: string) =>
  isIP(host) ? certificate.checkIP(host) : certificate.checkHost(host, { subject: 'never', partialWildcards: false })

/** Whether a server's chain, its own certificate first, is valid for `host` and leads to one of `authorities`. */
export async function isTrustedChain(
  chain: X509Certificate[],
  host: string,
  authorities: X509Certificate[],
  now: Date,
) {
  const [own] = chain
  if (!own || !isFor(own, host) || !isUsable(own, now) || chain.length > MAX_CHAIN_LENGTH) return false
  if (authorities.some(({ raw }) => raw.equals(own.raw))) return true

  const parse = ({ raw }: X509Certificate) => Certificate.fromBER(new Uint8Array(raw))
  // The library lets a certificate past name constraints if any one of its names is allowed.
  const issuersIn = (certificates: X509Certificate[]) =>
    certificates
      .filter((one) => isUsable(one, now))
      .map(parse)
      .filter(({ extensions = [] }) => !extensions.some(({ extnID }) => extnID === id_NameConstraints))
  const [trustedCerts, sent] = [issuersIn(authorities), issuersIn(chain.slice(1))]
  const validation = new Validation({
    trustedCerts,
    certs: [parse(own)],
    checkDate: now,
    // Only later certificates are asked, or two that sign each other would be followed for ever.
    findIssuer: (issued, engine) =>
      engine.defaultFindIssuer(issued, new Validation({ trustedCerts, certs: sent.slice(sent.indexOf(issued) + 1) })),
  })
  return (await validation.verify()).result
}
