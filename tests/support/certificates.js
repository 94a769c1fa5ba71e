// Certificates for servers on loopback, made with openssl.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const AUTHORITY = 'basicConstraints=critical,CA:TRUE'

/**
 * Makes a root authority, an intermediate one and a server's certificate in `folder`. `caFile` is the root; `cert` and
 * `certFile` hold the chain that a well-kept server sends, and `leaf` the server's certificate alone.
 */
export function issueCertificates(folder, { name = 'IP:127.0.0.1', days = 2 } = {}) {
  const openssl = (...args) => execFileSync('openssl', args, { cwd: folder, stdio: 'pipe' })
  const read = (file) => readFileSync(join(folder, file), 'utf8')

  function issue(file, issuer, extension, validDays = 2) {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${file}.key`]
    openssl('req', '-new', ...key, '-subj', `/CN=${file}.example`, '-out', `${file}.csr`)
    writeFileSync(join(folder, `${file}.ext`), extension)
    const signer = issuer ? ['-CA', `${issuer}.pem`, '-CAkey', `${issuer}.key`] : ['-key', `${file}.key`]
    const terms = ['-days', String(validDays), '-extfile', `${file}.ext`]
    openssl('x509', '-req', '-in', `${file}.csr`, ...signer, ...terms, '-out', `${file}.pem`)
  }
  issue('root', undefined, AUTHORITY)
  issue('intermediate', 'root', AUTHORITY)
  issue('server', 'intermediate', `subjectAltName=${name}`, days)

  const cert = read('server.pem') + read('intermediate.pem')
  writeFileSync(join(folder, 'chain.pem'), cert)
  const [caFile, certFile, keyFile] = ['root.pem', 'chain.pem', 'server.key'].map((file) => join(folder, file))
  return { key: read('server.key'), cert, leaf: read('server.pem'), caFile, certFile, keyFile }
}
