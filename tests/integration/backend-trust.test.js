import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer as createHttpServer } from 'node:http'
import { createServer as createHttpsServer } from 'node:https'
import { connect } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder, startMain } from '../support/main.js'

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return `127.0.0.1:${server.address().port}`
}

/** An https server whose certificate, for `name`, comes from an authority of its own. */
async function startBackend(name = 'IP:127.0.0.1') {
  const cwd = scratchFolder()
  const issue = (file, ...more) => {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${file}.key`]
    const subject = ['-subj', `/CN=${file}.example`, '-out', `${file}.pem`]
    execFileSync('openssl', ['req', '-x509', ...key, ...subject, ...more], { cwd, stdio: 'pipe' })
  }
  issue('ca')
  issue('server', '-CA', 'ca.pem', '-CAkey', 'ca.key', '-addext', `subjectAltName=${name}`)
  const [key, cert] = ['server.key', 'server.pem'].map((file) => readFileSync(join(cwd, file)))
  const served = vi.fn((_request, response) => response.end())
  const host = await listen(createHttpsServer({ key, cert }, served))
  return { host, served, url: `https://${host}`, gatewayOrigin: `https://${host}`, caFile: join(cwd, 'ca.pem') }
}

/** A CONNECT proxy that asks for a password and leads to `backend` alone. */
async function startProxy(backend) {
  const tunnels = []
  const server = createHttpServer().on('connect', ({ url, headers }, socket) => {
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

const reaches = async (server, backend) => (await startMain(server, { config: { backend } })).client.isReachable()

test('a private authority is trusted, directly and through the proxy', async () => {
  const backend = await startBackend()
  const proxy = await startProxy(backend)
  expect(await reaches(backend, { caFile: backend.caFile })).toBe(true)
  expect(proxy.tunnels).toEqual([])
  expect(await reaches(backend, { caFile: backend.caFile, proxy: proxy.url })).toBe(true)
  expect(proxy.tunnels).toEqual([backend.host])
})

test('a proxy that refuses is not bypassed', async () => {
  const backend = await startBackend()
  const proxy = await startProxy(backend)
  expect(await reaches(backend, { caFile: backend.caFile, proxy: `http://${proxy.host}` })).toBe(false)
  expect(backend.served).not.toHaveBeenCalled()
})

test('an unknown authority or a wrong name is refused, whatever the environment says', async () => {
  vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0')
  onTestFinished(() => void vi.unstubAllEnvs())
  const [unknown, misnamed] = [await startBackend(), await startBackend('DNS:other.example')]
  for (const [backend, caFile] of [[unknown], [misnamed, misnamed.caFile]]) {
    for (const proxy of [undefined, (await startProxy(backend)).url]) {
      expect(await reaches(backend, { caFile, proxy })).toBe(false)
    }
    expect(backend.served).not.toHaveBeenCalled()
  }
})
