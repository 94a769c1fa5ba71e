// Names the cause of a failed exchange from the error that Node gives.
import type { LineFault } from '../../shared/line-fault'
import { errorCode } from '../base/failures'

const FAULTS_BY_CODE: [RegExp, LineFault][] = [
  [/^(ENOTFOUND|EAI_)/, 'name-not-found'],
  [/^ECONNREFUSED$/, 'connection-refused'],
  [/^E(NET|HOST)(UNREACH|DOWN)$/, 'no-route'],
  [/^ETIMEDOUT$/, 'silent'],
  [/^UNABLE_TO_VERIFY_LEAF_SIGNATURE$/, 'certificate-chain'],
  [/SELF_SIGNED_CERT|^UNABLE_TO_GET_ISSUER_CERT/, 'certificate-authority'],
  [/^CERT_HAS_EXPIRED$/, 'certificate-expired'],
  [/^CERT_NOT_YET_VALID$/, 'certificate-not-yet-valid'],
  [/^ERR_TLS_CERT_ALTNAME_INVALID$/, 'certificate-name'],
  [/^EPROTO$|SSL|TLS|CERT|^INVALID_(CA|PURPOSE)$/, 'tls'],
]

export function faultOf(error: Error): LineFault {
  const code = errorCode(error) ?? ''
  return FAULTS_BY_CODE.find(([codes]) => codes.test(code))?.[1] ?? 'dropped'
}

/** For an error that came before the proxy had opened its tunnel. hpagent tells the proxy's answer only in words. */
export function proxyFaultOf({ message }: Error): LineFault {
  if (message === 'Proxy timeout') return 'proxy-silent'
  if (message === 'Bad response: 407') return 'proxy-password'
  return message.startsWith('Bad response') ? 'proxy-refused' : 'proxy-unreachable'
}
