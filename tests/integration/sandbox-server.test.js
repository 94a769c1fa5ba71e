import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { describe, expect, onTestFinished, test } from 'vitest'
import { openSandbox, refusal, wireClient } from '../support/sandbox-wire.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

const NEW_PASSWORD = { password: 'AltăParolă9', password_confirmation: 'AltăParolă9' }

describe('restart', () => {
  test('keeps the data, the tokens and the URLs', async () => {
    const first = await openSandbox()
    const citizen = await first.signIn(accounts.clear)
    await citizen.post('cetatean/password', NEW_PASSWORD)
    await first.close()

    const second = await openSandbox(first.dataDir)
    expect([second.url, second.gatewayOrigin]).toEqual([first.url, first.gatewayOrigin])
    expect((await second.control.demo()).accounts.at(-1).password).toBe(NEW_PASSWORD.password)
    expect((await citizen.get('cetatean/find-details')).data.user.cnp).toBe(accounts.clear.identifier)
  })

  test('takes a new port when the old one is busy', async () => {
    const first = await openSandbox()
    const { token } = await first.signIn(accounts.clear)
    await first.close()
    const squatter = createServer().listen(Number(new URL(first.url).port), '127.0.0.1')
    onTestFinished(() => void squatter.close())
    await once(squatter, 'listening')

    const second = await openSandbox(first.dataDir)
    expect(second.url).not.toBe(first.url)
    expect((await wireClient(second.url, token).get('cetatean/find-details')).status_code).toBe(200)
  })

  test('opens a database that has no index of request headings', async () => {
    const listOf = async ({ signIn }) => (await (await signIn(accounts.clear)).get('dgitl/solicitari-list')).data
    const first = await openSandbox()
    await first.control.addRequests(accounts.clear, 3)
    const stored = await listOf(first)
    await first.close()
    const db = new DatabaseSync(join(first.dataDir, 'sandbox.db'))
    db.exec('DROP INDEX requests_headings')
    db.close()

    expect(stored).toHaveLength(3)
    expect(await listOf(await openSandbox(first.dataDir))).toEqual(stored)
  })

  test.each([
    ['empty', () => ''],
    ['cut-off', (bytes) => bytes.subarray(0, bytes.length / 2)],
    ['zero-filled', (bytes) => bytes.fill(0)],
    ['half zero-filled', (bytes) => bytes.fill(0, bytes.length / 2)],
    ['newer', (bytes) => bytes.fill(9, 60, 64)],
  ])('starts anew when the database is %s', async (_, damage) => {
    const { dataDir, close } = await openSandbox()
    await close()
    const file = join(dataDir, 'sandbox.db')
    writeFileSync(file, damage(readFileSync(file)))

    const { signIn } = await openSandbox(dataDir)
    expect((await (await signIn(accounts.debtor)).get('cetatean/find-details')).status_code).toBe(200)
    expect(readdirSync(dataDir).filter((name) => name.includes('unusable'))).toHaveLength(1)
  })
})

describe('control API', () => {
  test('refuses web pages and mistyped input', async () => {
    const { url, control } = await openSandbox()
    expect((await fetch(`${url}/sandbox/demo`, { headers: { Origin: 'https://page.example' } })).status).toBe(403)
    await expect(control.settings({ clockOffset: 1 })).rejects.toThrow('clockOffset')
  })

  test('records calls, and a reset forgets them with everything else', async () => {
    const { control, signIn } = await openSandbox()
    const citizen = await signIn(accounts.clear)
    await citizen.post('cetatean/password', NEW_PASSWORD)
    expect(await control.calls()).toMatchObject([
      { method: 'POST', path: '/api/auth/login-cnp', bearer: false },
      { path: '/api/cetatean/password', body: NEW_PASSWORD, bearer: true },
    ])

    await control.reset()
    expect(await control.calls()).toEqual([])
    expect((await citizen.get('cetatean/find-details')).status_code).toBe(401)
    expect((await signIn(accounts.clear)).token).toBeTruthy()
  })
})

describe('faults', () => {
  const path = '/api/getFAQPageSlug'
  const FAQ = 'getFAQPageSlug/NONE'

  test('replace the answer as many times as asked, and spare the control API', async () => {
    const { control, visitor } = await openSandbox()
    await control.fault({ path, method: 'POST', kind: 'hang' })
    await control.fault({ path: '/', times: 2, kind: 'error', status: 503, messages: ['Unu', 'Doi'] })
    await control.fault({ path, times: 1, kind: 'html' })
    await control.fault({ path, times: 1, kind: 'badShape' })
    await control.fault({ path, times: 1, kind: 'reply', status: 418, body: { odd: true } })
    await control.fault({ path, times: 1, kind: 'huge', bytes: 3_000_000 })
    await control.fault({ path, times: 1, kind: 'slow', ms: 10 })

    expect((await visitor.raw(FAQ)).status).toBe(503)
    expect(refusal(await visitor.get(FAQ))).toBe('Doi')
    expect(await (await visitor.raw(FAQ)).text()).toContain('<h1>')
    expect((await visitor.get(FAQ)).data).toBe('unexpected')
    expect(await visitor.get(FAQ)).toEqual({ odd: true })
    expect((await visitor.get(FAQ)).data).toHaveLength(3_000_000)
    expect((await visitor.get(FAQ)).data).toEqual([])
  })

  test('a held call takes effect only once the faults are cleared', async () => {
    const { control, visitor } = await openSandbox()
    await control.fault({ path: '/api/cetatean-reset-pin', kind: 'held' })
    const answer = visitor.post('cetatean-reset-pin-code-inrolare', { cnp_cui: accounts.enrolled.identifier })
    await expect.poll(control.calls).toHaveLength(1)
    expect(await control.outbox()).toEqual([])
    await control.clearFaults()
    await answer
    expect(await control.outbox()).toHaveLength(1)
  })

  test.each([
    ['dropBefore', 0],
    ['dropAfter', 1],
    ['hang', 0],
    ['hangAfter', 1],
  ])('%s gives no answer and writes %i time(s)', async (kind, writes) => {
    const { control, visitor } = await openSandbox()
    await control.fault({ path: '/api/cetatean-reset-pin', kind })
    const giveUp = new AbortController()
    const outcome = visitor
      .raw('cetatean-reset-pin-code-inrolare', {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify({ cnp_cui: accounts.enrolled.identifier }),
        signal: giveUp.signal,
      })
      .catch((error) => error.name)

    await expect.poll(control.calls).toHaveLength(1)
    expect(await control.outbox()).toHaveLength(writes)
    if (kind.startsWith('hang')) giveUp.abort()
    expect(await outcome).toBe(kind.startsWith('hang') ? 'AbortError' : 'TypeError')
  })
})
