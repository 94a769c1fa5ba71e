import { createServer } from 'node:http'
import { once } from 'node:events'
import { gzipSync } from 'node:zlib'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { signInCall } from '../../src/main/backend/auth.ts'
import { startMain, useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

const sandbox = useSandbox()
const PATH = '/api/cetatean/find-details'
const details = z.object({ user: z.object({ nume: z.string() }) })

async function signedInApi(config) {
  const main = await startMain(sandbox, { config })
  await main.signIn(accounts.debtor)
  return { main, api: main.visits.current.api }
}

async function serve(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { server, url: `http://127.0.0.1:${server.address().port}` }
}

const apiOf = async (url) => (await startMain(sandbox, { config: { backend: { url } } })).visits.current.api

describe('the error rule', () => {
  const user = { user: { nume: 'Pop' } }
  const rejected = (status, ...messages) => ({ ok: false, failure: { kind: 'rejected', status, messages } })
  const failed = (kind, more) => ({ ok: false, failure: { kind, ...more } })
  const unexpected = failed('unexpected')
  const success = JSON.stringify({ status_code: 200, data: user })
  const byField = { email: ['a', 'b'], telefon: ['c'] }
  const refusedFields = failed('rejected', { status: 422, messages: ['a', 'b', 'c'], fields: ['email', 'telefon'] })

  test.each([
    ['success under HTTP 500', 500, { status_code: 200, data: user, errors: false }, { ok: true, value: user }],
    ['a status as text', 200, { status_code: '200', data: user }, { ok: true, value: user }],
    ['failure under HTTP 200', 200, { status_code: 400, errors: { message: ['a', 'b'] } }, rejected(400, 'a', 'b')],
    ['one message, not in a list', 422, { status_code: 422, errors: { message: 'a' } }, rejected(422, 'a')],
    ['200 with a message and no data', 200, { status_code: 200, errors: { message: ['a'] } }, rejected(200, 'a')],
    ['200 with no data', 200, { status_code: 200 }, unexpected],
    ['a failure with no message', 400, { status_code: 400, errors: { message: [] } }, unexpected],
    ['no status_code', 200, { data: user }, unexpected],
    ['data of another shape', 200, { status_code: 200, data: [1] }, unexpected],
    ['an HTML page', 502, '<html>Bad gateway</html>', unexpected],
    ['a page that holds JSON', 200, `<!DOCTYPE html><script>x = ${success}</script>`, unexpected],
    [
      'a warning on either side',
      200,
      `Notice: key {"a" in x.php\n${success}\nDeprecated: y`,
      { ok: true, value: user },
    ],
    ['a part of a broken answer', 200, `{"status_code":500,"data":${success}`, unexpected],
    ['413 from the web server', 413, '<html>Too large</html>', failed('request-too-large')],
    ['419 from the framework', 419, { message: 'CSRF token mismatch.' }, failed('request-expired')],
    ['422 with no reason', 422, '', failed('invalid-input')],
    ['429 from the framework', 429, { message: 'Too Many Attempts.' }, failed('too-many-requests')],
    ['429 in a wrapper with no message', 200, { status_code: 429 }, failed('too-many-requests')],
    ["429 in the backend's own words", 429, { status_code: 429, errors: { message: ['a'] } }, rejected(429, 'a')],
    ['422 by field', 422, { message: 'Invalid.', errors: byField }, refusedFields],
    ['422 by field in a wrapper', 200, { status_code: 422, errors: byField }, refusedFields],
    ['422 by field under `message`', 422, { status_code: 422, errors: { message: byField } }, refusedFields],
  ])('%s', async (_name, status, body, expected) => {
    const { api } = await signedInApi()
    await sandbox.fault({ path: PATH, kind: 'reply', status, body })
    expect(await api.get(PATH, details)).toEqual(expected)
  })
})

describe('repeating a call', () => {
  test.each([
    ['read', 2, undefined],
    ['write', 1, 'unreachable'],
    ['commit', 1, 'unconfirmed'],
  ])('a GET that is a %s and loses its answer is sent %i time(s)', async (effect, times, failure) => {
    const { api } = await signedInApi()
    await sandbox.fault({ path: PATH, kind: 'dropAfter', times: 1 })
    const result = await api.call({ method: 'GET', path: PATH, effect }, details)
    expect(result.failure?.kind).toBe(failure)
    expect(await sandbox.calls(PATH)).toHaveLength(times)
  })

  test.each([{ kind: 'hangAfter' }, { kind: 'html', status: 504 }, { kind: 'badShape' }])(
    'a commit that meets $kind may have happened',
    async (fault) => {
      const { api } = await signedInApi({ backend: { timeoutSeconds: 1 } })
      await sandbox.fault({ path: PATH, ...fault })
      const result = await api.call({ method: 'GET', path: PATH, effect: 'commit' }, details)
      expect(result.failure.kind).toBe('unconfirmed')
    },
  )

  test('a commit that could not connect has certainly not happened', async () => {
    const { server, url } = await serve(() => {})
    await once(server.close(), 'close')
    expect((await (await apiOf(url)).commit('/api/dgitl/storeForm', {}, details)).failure.kind).toBe('unreachable')
  })
})

test.each([
  { kind: 'phpWarning' },
  { kind: 'byteOrderMarks' },
  { kind: 'redirect' },
  { kind: 'redirect', status: 308 },
])('a read gets through %o', async (fault) => {
  const { api } = await signedInApi()
  await sandbox.fault({ path: PATH, ...fault })
  expect((await api.get(PATH, details)).value).toEqual({ user: { nume: accounts.debtor.lastName } })
})

test('a write follows no redirect, and a read does not go round in circles', async () => {
  const { api } = await signedInApi()
  await sandbox.fault({ path: PATH, kind: 'reply', status: 307, headers: { Location: PATH }, body: '' })
  expect((await api.call({ method: 'GET', path: PATH, effect: 'write' }, details)).ok).toBe(false)
  expect(await sandbox.calls(PATH)).toHaveLength(1)
  expect((await api.get(PATH, details)).failure.kind).toBe('unexpected')
  expect(await sandbox.calls(PATH)).toHaveLength(1 + 4)
})

test('an upload goes out with its length', async () => {
  let headers
  const { url } = await serve((request, response) => {
    headers = request.headers
    request.resume().on('end', () => response.end())
  })
  const file = { name: 'act.pdf', bytes: new Uint8Array(100_000), mediaType: 'application/pdf' }
  await (await apiOf(url)).raw({ method: 'POST', path: PATH, effect: 'write', file })
  expect(headers['transfer-encoding']).toBeUndefined()
  expect(Number(headers['content-length'])).toBeGreaterThan(100_000)
})

describe('kept connections', () => {
  const READ = { method: 'GET', path: PATH, effect: 'read' }

  /** Once `closesOld` is set, it closes each connection that it has served before, just as a request comes on it. */
  async function startServer() {
    const backend = { connections: new Set(), served: 0, closesOld: false }
    const { url } = await serve(({ socket }, response) => {
      if (backend.closesOld && backend.connections.has(socket)) return socket.destroy()
      backend.connections.add(socket)
      backend.served++
      response.end()
    })
    return Object.assign(backend, { api: await apiOf(url) })
  }

  test('reads and the sign-in share one', async () => {
    const { api, connections } = await startServer()
    for (const call of [READ, signInCall({ by: 'taxId' }), READ, READ]) await api.raw(call)
    expect(connections.size).toBe(1)
  })

  test.each([
    ['read', READ],
    ['sign-in', signInCall({ by: 'taxId' })],
    ['write', { ...READ, effect: 'write' }],
    ['commit', { ...READ, effect: 'commit' }],
  ])('a %s is served once although the server has just closed them all', async (_name, call) => {
    const backend = await startServer()
    await Promise.all([READ, READ, READ].map((read) => backend.api.raw(read)))
    backend.closesOld = true
    expect((await backend.api.raw(call)).ok).toBe(true)
    expect(backend.served).toBe(4)
  })
})

test('a redirect does not take the token to another origin', async () => {
  const elsewhere = vi.fn((_request, response) => response.end())
  const { url } = await serve(elsewhere)
  const { api } = await signedInApi()
  await sandbox.fault({ path: PATH, kind: 'reply', status: 302, headers: { Location: `${url}/` }, body: '' })
  expect((await api.get(PATH, details)).failure.kind).toBe('unexpected')
  expect(elsewhere).not.toHaveBeenCalled()
})

test('signed out, the bearer token is empty', async () => {
  const seen = []
  const { url } = await serve((request, response) => response.end(String(seen.push(request.headers.authorization))))
  await (await apiOf(url)).get(PATH, details)
  expect(seen).toEqual(['Bearer'])
})

describe('answers that are too large', () => {
  const MB = 1024 * 1024

  test.each([
    [undefined, 20],
    [true, 50],
  ])('an endless answer (download: %s) is dropped soon after %i MB', async (download, limit) => {
    let sentBytes = 0
    const { url } = await serve((_request, response) => {
      const write = () => {
        do sentBytes += MB
        while (response.write(Buffer.alloc(MB)))
      }
      response.on('drain', write)
      write()
    })
    const result = await (await apiOf(url)).raw({ method: 'GET', path: PATH, effect: 'read', download })
    expect(result.failure.kind).toBe('answer-too-large')
    expect(sentBytes / MB).toBeGreaterThan(limit)
    expect(sentBytes / MB).toBeLessThan(limit * 2)
  })

  test('a declared length is refused before any of the body comes', async () => {
    const { url } = await serve((_request, response) =>
      response.writeHead(200, { 'content-length': 21 * MB }).write('{'),
    )
    expect((await (await apiOf(url)).get(PATH, details)).failure.kind).toBe('answer-too-large')
  })

  test('the limit holds after decompression', async () => {
    const packed = gzipSync(Buffer.alloc(30 * MB))
    const { url } = await serve((_request, response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(packed),
    )
    expect((await (await apiOf(url)).get(PATH, details)).failure.kind).toBe('answer-too-large')
  })
})
