import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readCertificates } from '../../src/main/config/certificates.ts'
import { isTrustedChain } from '../../src/main/payments/office-authority.ts'
import { issueCertificates } from '../support/certificates.js'
import { scratchFolder } from '../support/main.js'

const DAY_MS = 86_400_000

test('a chain is trusted only if it is whole, in date, for this host and from our authority', async () => {
  const folder = scratchFolder()
  const ours = issueCertificates(folder, { name: 'DNS:pay.example' })
  const lookAlike = issueCertificates(scratchFolder(), { name: 'DNS:pay.example' })
  const authorities = readCertificates(readFileSync(ours.caFile, 'utf8'))
  const trusts = (pem, host = 'pay.example', nowMs = Date.now()) =>
    isTrustedChain(readCertificates(pem), host, authorities, new Date(nowMs))

  expect(await trusts(ours.cert)).toBe(true)
  expect(await trusts(ours.cert, 'bank.example')).toBe(false)
  expect(await trusts(ours.cert, 'pay.example', Date.now() + 3 * DAY_MS)).toBe(false)
  expect(await trusts(ours.cert, 'pay.example', Date.now() - DAY_MS)).toBe(false)
  expect(await trusts(ours.leaf)).toBe(false)
  expect(await trusts(lookAlike.cert + readFileSync(lookAlike.caFile, 'utf8'))).toBe(false)
  expect(await trusts(lookAlike.leaf + ours.cert)).toBe(false)

  const signer = ['-CA', 'server.pem', '-CAkey', 'server.key', '-extfile', 'server.ext']
  const signedByServer = execFileSync('openssl', ['x509', '-req', '-in', 'root.csr', ...signer], {
    cwd: folder,
    stdio: 'pipe',
  })
  expect(await trusts(signedByServer.toString() + ours.cert)).toBe(false)
})

test('an authority may be the intermediate or the server itself, but not one that has name constraints', async () => {
  const folder = scratchFolder()
  const { cert, leaf, caFile } = issueCertificates(folder, { name: 'DNS:pay.example,DNS:shop.example' })
  const root = readFileSync(caFile, 'utf8')
  const trusts = (chain, authority) =>
    isTrustedChain(readCertificates(chain), 'pay.example', readCertificates(authority), new Date())
  const reissue = (name, signer, extension = '') => {
    writeFileSync(join(folder, 'again.ext'), `basicConstraints=critical,CA:TRUE\n${extension}`)
    const request = ['x509', '-req', '-in', `${name}.csr`, '-extfile', 'again.ext']
    const signed = [...request, '-CA', `${signer}.pem`, '-CAkey', `${signer}.key`]
    return execFileSync('openssl', signed, { cwd: folder, stdio: 'pipe' }).toString()
  }

  expect(await trusts(cert + root, root)).toBe(true)
  expect(await trusts(leaf, cert.slice(leaf.length))).toBe(true)
  expect(await trusts(leaf, leaf)).toBe(true)
  expect(await trusts(leaf + reissue('intermediate', 'root'), root)).toBe(true)
  const constrained = reissue('intermediate', 'root', 'nameConstraints=critical,permitted;DNS:shop.example')
  expect(await trusts(leaf + constrained, root)).toBe(false)

  const stranger = readFileSync(issueCertificates(scratchFolder()).caFile, 'utf8')
  expect(await trusts(cert + reissue('root', 'intermediate'), stranger)).toBe(false)
})
