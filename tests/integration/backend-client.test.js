import { createServer } from 'node:http'
import { once } from 'node:events'
import { gzipSync } from 'node:zlib'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { startMain, useSandbox } from '../support/main.js'
import { accounts } from '../support/sandbox.js'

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
  const unexpected = { ok: false, failure: { kind: 'unexpected' } }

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
      expect(result.failure).toEqual({ kind: 'unconfirmed' })
    },
  )

  test('a commit that could not connect has certainly not happened', async () => {
    const { server, url } = await serve(() => {})
    await once(server.close(), 'close')
    expect((await (await apiOf(url)).commit('/api/dgitl/storeForm', {}, details)).failure.kind).toBe('unreachable')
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
