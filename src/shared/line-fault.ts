/**
 * Why the backend gave no answer, and what to look at, in English. It is for staff and the log: a citizen is only told
 * that the backend cannot be reached.
 */
export const LINE_FAULTS = {
  'name-not-found': 'DNS does not know the server’s name. Check backend.url and the network.',
  'connection-refused': 'The server refuses the connection. It is stopped, or the port in backend.url is wrong.',
  'no-route': 'There is no route to the server. Check the cable and the network.',
  silent: 'The server does not answer in time. Check the network and the firewall.',
  dropped: 'The connection was closed before a whole answer came.',
  'backend-down': 'The web server answers, but the application behind it does not (HTTP 502, 503 or 504).',
  'proxy-unreachable':
    'The proxy cannot be reached. Check its address in backend.proxy, and its certificate if it has one.',
  'proxy-silent': 'The proxy does not answer in time. Check backend.proxy.',
  'proxy-password': 'The proxy refuses the user name or the password in backend.proxy (HTTP 407).',
  'proxy-refused': 'The proxy refuses to connect to the server, or cannot reach it.',
  'certificate-chain':
    'The server’s certificate cannot be verified: the server does not send its intermediate certificate, or its authority is not in backend.caFile.',
  'certificate-authority': 'The certificate comes from an unknown authority. Add the authority to backend.caFile.',
  'certificate-expired': 'The server’s certificate has expired, or this terminal’s date is wrong.',
  'certificate-not-yet-valid': 'The server’s certificate is not valid yet, or this terminal’s date is wrong.',
  'certificate-name': 'The server’s certificate is for another name than the one in backend.url.',
  tls: 'No secure (TLS) connection could be made. Check that backend.url names an https port.',
}

export type LineFault = keyof typeof LINE_FAULTS
