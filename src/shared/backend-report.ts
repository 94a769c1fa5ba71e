// What counts as a problem in the backend check. The staff panel and the command line judge alike.
import type { CheckedCall, TokenReport } from './contract/staff'

export type Verdict = 'problem' | 'note' | 'fits'

/** The portal ignores a field that it does not know, so that alone is only a note. */
export function verdictOn({ finding, isOptional }: CheckedCall): Verdict {
  if (finding.kind === 'skipped' || isOptional) return 'note'
  if (finding.kind === 'drawn') return finding.leftOut.length > 0 ? 'problem' : 'fits'
  if (finding.kind !== 'compared' || finding.differences.some(({ kind }) => kind !== 'unknown')) return 'problem'
  return finding.differences.length > 0 ? 'note' : 'fits'
}

export const isIssuerAccepted = ({ issuer, acceptedIssuers }: TokenReport) =>
  issuer !== null && acceptedIssuers.includes(issuer)

export const isTokenUsable = (token: TokenReport) => isIssuerAccepted(token) && token.hasExpiry
