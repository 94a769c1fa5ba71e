import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { isTrustedChain, readCertificates } from '../../src/main/payments/office-authority.ts'
import { issueCertificates } from '../support/certificates.js'
import { scratchFolder } from '../support/main.js'

const DAY_MS = 86_400_000

test('a chain is trusted only if it is whole, in date, for this host and from our authority', () => {
  const folder = scratchFolder()
  const ours = issueCertificates(folder, { name: 'DNS:pay.example' })
  const lookAlike = issueCertificates(scratchFolder(), { name: 'DNS:pay.example' })
  const authorities = readCertificates(readFileSync(ours.caFile, 'utf8'))
  const trusts = (pem, host = 'pay.example', nowMs = Date.now()) =>
    isTrustedChain(readCertificates(pem), host, authorities, nowMs)

  expect(trusts(ours.cert)).toBe(true)
  expect(trusts(ours.cert, 'bank.example')).toBe(false)
  expect(trusts(ours.cert, 'pay.example', Date.now() + 3 * DAY_MS)).toBe(false)
  expect(trusts(ours.cert, 'pay.example', Date.now() - DAY_MS)).toBe(false)
  expect(trusts(ours.leaf)).toBe(false)
  expect(trusts(lookAlike.cert + readFileSync(lookAlike.caFile, 'utf8'))).toBe(false)
  expect(trusts(lookAlike.leaf + ours.cert)).toBe(false)

  const signer = ['-CA', 'server.pem', '-CAkey', 'server.key', '-extfile', 'server.ext']
  const signedByServer = execFileSync('openssl', ['x509', '-req', '-in', 'root.csr', ...signer], {
    cwd: folder,
    stdio: 'pipe',
  })
  expect(trusts(signedByServer.toString() + ours.cert)).toBe(false)
})
