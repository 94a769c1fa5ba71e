// The way to the backend: whom it trusts, through which proxy, and what it says when it cannot get there.
import { execFileSync } from 'node:child_process'
import { X509Certificate } from 'node:crypto'
import dns from 'node:dns'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer as createHttpServer } from 'node:http'
import { createServer as createHttpsServer } from 'node:https'
import { syncBuiltinESMExports } from 'node:module'
import { connect } from 'node:net'
import { dirname, join } from 'node:path'
import tls, { rootCertificates } from 'node:tls'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { loadConfig } from '../../src/main/config/load.ts'
import { issueCertificates } from '../support/certificates.js'
import { scratchFolder, startMain } from '../support/main.js'

const COMMIT = { method: 'POST', path: '/api/dgitl/storeForm', json: {}, effect: 'commit' }

async function listen(server) {
  const sockets = []
  server.on('connection', (socket) => sockets.push(socket))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  return `127.0.0.1:${server.address().port}`
}

/** An address on which nothing listens any more. */
async function closedHost() {
  const server = createHttpServer()
  const host = await listen(server)
  await once(server.close(), 'close')
  return host
}

/** An https server whose certificate comes from an authority of its own. */
async function startBackend({ sendsChain = true, ...terms } = {}) {
  const { key, cert, leaf, caFile } = issueCertificates(scratchFolder(), terms)
  const served = vi.fn((_request, response) => response.writeHead(200, { 'content-length': 0 }).end())
  const host = await listen(createHttpsServer({ key, cert: sendsChain ? cert : leaf }, served))
  return { host, served, caFile, key, cert, url: `https://${host}`, gatewayOrigin: `https://${host}` }
}

/** A CONNECT proxy that asks for a password and leads to `backend` alone. */
async function startProxy(backend, server = createHttpServer()) {
  const tunnels = []
  server.on('connect', ({ url, headers }, socket) => {
    socket.on('error', () => socket.destroy())
    if (headers['proxy-authorization'] !== `Basic ${btoa('kiosk:p@ss')}`) return socket.end('HTTP/1.1 407 No\r\n\r\n')
    tunnels.push(url)
    const onward = connect(new URL(backend.url).port, '127.0.0.1', () => {
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      socket.pipe(onward).pipe(socket)
    }).on('error', () => socket.destroy())
  })
  const host = await listen(server)
  return { tunnels, host, url: `http://kiosk:p%40ss@${host}` }
}

const proxyThat = async (answer) =>
  `http://${await listen(createHttpServer().on('connect', (_request, socket) => answer(socket)))}`

const start = (server, backend) => startMain(server, { config: { backend } })
const reaches = async (server, backend) => (await start(server, backend)).client.isReachable()

test('a private authority is trusted, directly and through the proxy, whose tunnel is kept', async () => {
  const backend = await startBackend()
  const proxy = await startProxy(backend)
  expect(await reaches(backend, { caFile: backend.caFile })).toBe(true)
  expect(proxy.tunnels).toEqual([])
  const { client } = await start(backend, { caFile: backend.caFile, proxy: proxy.url })
  expect([await client.isReachable(), await client.isReachable()]).toEqual([true, true])
  expect(proxy.tunnels).toEqual([backend.host])
})

describe("the system's store", () => {
  function storeHolds(...certificates) {
    const store = vi
      .spyOn(tls, 'getCACertificates')
      .mockImplementation((kind) => (kind === 'system' ? certificates : []))
    syncBuiltinESMExports()
    onTestFinished(() => {
      store.mockRestore()
      syncBuiltinESMExports()
    })
  }

  test.each([
    ['intermediate', ['-CA', 'root.pem', '-CAkey', 'root.key']],
    ['root', ['-key', 'root.key']],
  ])('may hold an expired copy of the %s', async (name, signer) => {
    const backend = await startBackend()
    const request = ['x509', '-req', '-in', `${name}.csr`, '-extfile', `${name}.ext`, '-days', '-1', ...signer]
    const expired = execFileSync('openssl', request, { cwd: dirname(backend.caFile), stdio: 'pipe' }).toString()
    storeHolds(expired, readFileSync(backend.caFile, 'utf8'))
    expect(await reaches(backend)).toBe(true)
  })

  test('is read again once a wrong clock has been put right', async () => {
    const backend = await startBackend()
    storeHolds(readFileSync(backend.caFile, 'utf8'))
    const { client } = await start(backend)
    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 10 * 365 * 86_400_000)
    const whileWrong = await client.isReachable().finally(() => now.mockRestore())
    expect([whileWrong, await client.isReachable()]).toEqual([false, true])
  })
})

describe('backend.caFile', () => {
  function fileOf(content) {
    const path = join(scratchFolder(), 'authority.cer')
    writeFileSync(path, content)
    return path
  }

  test.each([
    ['DER', (pem) => new X509Certificate(pem).raw],
    ['PEM saved as UTF-16', (pem) => Buffer.from(`\ufeff${pem.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['PEM with a note and another certificate', (pem) => `Two authorities\n${rootCertificates[0]}\n${pem}`],
  ])('may be %s', async (_name, convert) => {
    const backend = await startBackend()
    expect(await reaches(backend, { caFile: fileOf(convert(readFileSync(backend.caFile, 'utf8'))) })).toBe(true)
  })

  test.each([
    ['is empty', ''],
    ['is a web page', '<html>404</html>'],
    ['ends halfway through its second certificate', `${rootCertificates[0]}\n${rootCertificates[1].slice(0, 300)}`],
  ])('is a config problem if it %s', (_name, content) => {
    const backend = { url: 'https://taxe-back.example', caFile: fileOf(content) }
    const { problems } = loadConfig(fileOf(JSON.stringify({ mode: 'kiosk', backend })))
    expect(problems).toMatchObject([{ code: 'invalidKey', subject: 'backend.caFile' }])
  })
})

test('the private authority also counts for an https proxy', async () => {
  const backend = await startBackend()
  const proxy = await startProxy(backend, createHttpsServer({ key: backend.key, cert: backend.cert }))
  expect(await reaches(backend, { caFile: backend.caFile, proxy: proxy.url.replace('http', 'https') })).toBe(true)
})

describe('the cause is named, and a commit is certainly not done', () => {
  async function expectFault(server, backend, cause) {
    const { client, events } = await start(server, backend)
    expect(await client.isReachable()).toBe(false)
    expect(client.lastFault).toBe(cause)
    expect((await client.send(COMMIT, '')).failure).toEqual({ kind: 'unreachable' })
    expect(events.filter(({ event }) => event === 'backend.fault')).toEqual([{ event: 'backend.fault', cause }])
    expect(server.served).not.toHaveBeenCalled()
  }

  test.each([
    ['certificate-chain', { sendsChain: false }, true],
    ['certificate-authority', {}, false],
    ['certificate-expired', { days: -1 }, true],
    ['certificate-name', { name: 'DNS:other.example' }, true],
  ])('%s, with or without a proxy, whatever the environment says', async (cause, terms, isTrusted) => {
    vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0')
    onTestFinished(() => void vi.unstubAllEnvs())
    const backend = await startBackend(terms)
    for (const proxy of [undefined, (await startProxy(backend)).url]) {
      await expectFault(backend, { caFile: isTrusted ? backend.caFile : undefined, proxy }, cause)
    }
  })

  test('a name that DNS does not know', async () => {
    const unknown = Object.assign(new Error('getaddrinfo ENOTFOUND'), { code: 'ENOTFOUND' })
    const backend = await startBackend()
    const lookup = vi
      .spyOn(dns, 'lookup')
      .mockImplementation((_name, _options, answer) => setImmediate(answer, unknown))
    onTestFinished(() => lookup.mockRestore())
    await expectFault(backend, { url: backend.url.replace('127.0.0.1', 'localhost') }, 'name-not-found')
  })

  test('a closed port, and one that does not speak TLS', async () => {
    const backend = await startBackend()
    await expectFault(backend, { url: `https://${await closedHost()}` }, 'connection-refused')
    await expectFault(backend, { url: `https://${await listen(createHttpServer())}` }, 'tls')
  })

  test.each([
    ['proxy-password', async (backend) => `http://${(await startProxy(backend)).host}`],
    ['proxy-refused', () => proxyThat((socket) => socket.end('HTTP/1.1 403 No\r\n\r\n'))],
    ['proxy-unreachable', async () => `http://${await closedHost()}`],
    ['proxy-silent', () => proxyThat(() => {})],
    ['silent', () => proxyThat((socket) => socket.write('HTTP/1.1 200 OK\r\n\r\n'))],
  ])('%s, from a proxy that is not bypassed', async (cause, proxyTo) => {
    const backend = await startBackend()
    await expectFault(backend, { caFile: backend.caFile, proxy: await proxyTo(backend), timeoutSeconds: 0.5 }, cause)
  })
})

test('a commit that was given up is not sent when the proxy opens its tunnel after all', async () => {
  const backend = await startBackend()
  const tunnel = Promise.withResolvers()
  const proxy = await proxyThat(tunnel.resolve)
  const { client } = await start(backend, { caFile: backend.caFile, proxy, timeoutSeconds: 0.5 })
  expect((await client.send(COMMIT, '')).failure).toEqual({ kind: 'unreachable' })

  const socket = (await tunnel.promise).on('error', () => undefined)
  const onward = connect(new URL(backend.url).port, '127.0.0.1').on('error', () => undefined)
  socket.write('HTTP/1.1 200 OK\r\n\r\n')
  socket.pipe(onward).pipe(socket)
  await new Promise((resolve) => onward.once('close', resolve))
  expect(backend.served).not.toHaveBeenCalled()
})

test('the end of a visit ends a read that waits for a silent proxy', async () => {
  const backend = await startBackend()
  const visit = new AbortController()
  const { client } = await start(backend, { proxy: await proxyThat(() => visit.abort()) })
  const { failure } = await client.send({ method: 'GET', path: '/', effect: 'read' }, '', visit.signal)
  expect(failure).toEqual({ kind: 'cancelled' })
})
