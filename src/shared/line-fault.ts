/** Why the backend gave no answer. It is for staff and the log: a citizen is only told that it cannot be reached. */
export type LineFault =
  | 'name-not-found'
  | 'connection-refused'
  | 'no-route'
  | 'silent'
  | 'dropped'
  /** A web server answered 502, 503 or 504 in the backend's place. */
  | 'backend-down'
  | 'proxy-unreachable'
  | 'proxy-silent'
  | 'proxy-password'
  | 'proxy-refused'
  /** The server sent its own certificate alone: an intermediate one is missing, or its authority is not trusted. */
  | 'certificate-chain'
  | 'certificate-authority'
  | 'certificate-expired'
  | 'certificate-not-yet-valid'
  | 'certificate-name'
  | 'tls'
