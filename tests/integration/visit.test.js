import { once } from 'node:events'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { scratchFolder, startMain, useSandbox } from '../support/main.js'
import { samplePng } from '../support/sample-files.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

const sandbox = useSandbox()
const DETAILS = '/api/cetatean/find-details'
const REFRESH = '/api/refresh-login'
const anything = z.unknown()
const credentials = {
  by: 'taxId',
  identifier: accounts.debtor.identifier,
  password: accounts.debtor.password,
  remember: false,
}
const countOf = async (path) => (await sandbox.calls(path)).length

async function signedIn(options) {
  const main = await startMain(sandbox, options)
  await main.signIn(accounts.debtor)
  return { main, visit: main.visits.current }
}

/** Moves the backend's clock past the token's expiry, and lets main see the new time. */
async function expireToken(main) {
  await sandbox.settings({ clockOffsetSeconds: (await sandbox.settings({})).tokenLifetimeSeconds + 5 })
  await main.client.isReachable()
}

describe('the token', () => {
  test('one refresh serves every waiting call', async () => {
    const { main, visit } = await signedIn()
    await expireToken(main)
    const results = await Promise.all([1, 2, 3, 4].map(() => visit.api.get(DETAILS, anything)))
    expect(results.map(({ ok }) => ok)).toEqual([true, true, true, true])
    expect([await countOf(REFRESH), await countOf(DETAILS)]).toEqual([1, 4])
  })

  test("a terminal whose clock is a day fast goes by the backend's", async () => {
    const clock = { epochMs: () => Date.now() + 86_400_000, monotonicMs: () => performance.now() }
    const { visit } = await signedIn({ clock })
    expect((await visit.api.get(DETAILS, anything)).ok).toBe(true)
    expect(await countOf(REFRESH)).toBe(0)
  })

  test.each([
    ['read', 2, undefined],
    ['commit', 1, 'session-renewed'],
  ])('after a 401, a %s has been sent %i time(s)', async (effect, times, failure) => {
    const { visit } = await signedIn()
    await sandbox.fault({ path: DETAILS, kind: 'error', status: 401, times: 1 })
    const result = await visit.api.call({ method: 'GET', path: DETAILS, effect }, anything)
    expect([result.failure?.kind, await countOf(DETAILS), await countOf(REFRESH)]).toEqual([failure, times, 1])
  })

  test('a refused refresh ends the visit', async () => {
    const { main, visit } = await signedIn()
    await sandbox.revokeTokens()
    expect((await visit.api.get(DETAILS, anything)).failure.kind).toBe('signed-out')
    expect([visit.hasEnded, main.visits.lastEnd]).toEqual([true, 'expired'])
  })

  test.each([{ kind: 'dropBefore' }, { kind: 'html', status: 503 }])(
    'a refresh that meets $kind keeps the visit',
    async (fault) => {
      const { main, visit } = await signedIn()
      await expireToken(main)
      await sandbox.fault({ path: REFRESH, times: 1, ...fault })
      expect((await visit.api.get(DETAILS, anything)).ok).toBe(false)
      expect((await visit.api.get(DETAILS, anything)).ok).toBe(true)
    },
  )

  test('one from an issuer that is not listed signs nobody in', async () => {
    const main = await startMain(sandbox, { config: { backend: { issuers: ['https://other.example/login'] } } })
    expect((await main.call('session.signIn', credentials)).ok).toBe(false)
    expect(await main.value('session.current')).toBeNull()
    expect(main.events).toContainEqual({ event: 'token.wrong-issuer' })
  })
})

describe('a remembered visit', () => {
  const keyring = { isReal: () => true, encrypt: async (text) => text, decrypt: async (text) => text }

  test('is the only thing that opens the keyring, whose prompt could freeze the app', async () => {
    const isReal = vi.fn(() => true)
    const main = await startMain(sandbox, { config: { mode: 'counter' }, keyring: { ...keyring, isReal } })
    await main.signIn(accounts.debtor)
    await main.call('visit.end')
    expect(isReal).not.toHaveBeenCalled()
    await main.signIn(accounts.debtor, true)
    await expect.poll(() => isReal).toHaveBeenCalled()
  })

  test('is dropped, and the terminal opens, when its renewal is never answered', async () => {
    const config = { mode: 'counter', backend: { timeoutSeconds: 120 } }
    const options = { config, keyring, profileFolder: scratchFolder() }
    const first = await startMain(sandbox, options)
    await first.signIn(accounts.debtor, true)
    await expireToken(first)
    await sandbox.fault({ path: REFRESH, kind: 'hang' })
    const restarted = await startMain(sandbox, options)
    expect([await restarted.value('session.current'), await countOf(REFRESH)]).toEqual([null, 1])
  })
})

test('the password is confirmed by email when the record holds no CNP', async () => {
  const { visit } = await signedIn()
  await visit.session.updateCitizen({ ...visit.session.citizen, taxId: '' })
  expect((await visit.session.confirmPassword(accounts.debtor.password)).ok).toBe(true)
})

describe('the end of a visit', () => {
  test('a password or a token that has not left yet stays unsent', async () => {
    const { main, visit } = await signedIn()
    const token = await visit.session.freshToken()
    await sandbox.clearCalls()
    const unsent = [
      visit.session.renew(token.value),
      visit.session.confirmPassword('x'),
      visit.session.signIn(credentials),
    ]
    main.visits.end('logout')
    await Promise.all(unsent)
    expect(await countOf('/api')).toBe(0)
  })

  test('a sign-in that is answered late does not sign in the next person', async () => {
    const main = await startMain(sandbox)
    await sandbox.fault({ path: '/api/auth/login-cnp', kind: 'held' })
    const late = main.call('session.signIn', credentials)
    await expect.poll(() => countOf('/api/auth/login-cnp')).toBe(1)
    await main.call('visit.end')
    await sandbox.clearFaults()
    expect(await late).toEqual({ ok: false, failure: { kind: 'cancelled' } })
    expect(await main.value('session.current')).toBeNull()
  })

  test('a read is aborted, a write already sent finishes, and nothing more is sent', async () => {
    const { main, visit } = await signedIn()
    await sandbox.fault({ path: DETAILS, kind: 'hang' })
    await sandbox.fault({ path: '/api/get-cards', kind: 'held' })
    const read = visit.api.get(DETAILS, anything)
    const write = visit.api.call({ method: 'GET', path: '/api/get-cards', effect: 'commit' }, anything)
    await expect.poll(async () => (await countOf(DETAILS)) + (await countOf('/api/get-cards'))).toBe(2)
    await main.call('visit.end')
    await sandbox.clearFaults()
    expect([(await read).failure.kind, (await write).ok]).toEqual(['cancelled', true])
    expect((await visit.api.commit('/api/dgitl/storeForm', {}, anything)).failure.kind).toBe('cancelled')
    expect(await countOf('/api/dgitl/storeForm')).toBe(0)
  })

  test('the idle clock starts with the first touch, and only "more time" dismisses its warning', async () => {
    const main = await startMain(sandbox, { config: { idle: { warnAfterSeconds: 0.05, graceSeconds: 0.05 } } })
    const { visits } = main
    const seen = []
    for (const name of ['idleWarning', 'extended', 'ended']) visits.on(name, () => seen.push(name))
    expect(visits.current.isAtRest).toBe(true)

    visits.once('idleWarning', () => {
      visits.once('idleWarning', () => void main.call('visit.touch'))
      void main.call('visit.extend')
    })
    await main.call('visit.touch')
    expect(await once(visits, 'ended')).toEqual(['idle'])
    expect(seen).toEqual(['idleWarning', 'extended', 'idleWarning', 'ended'])
  })

  test('guessing at the password of an open account ends it', async () => {
    const { visit } = await signedIn()
    expect((await visit.session.confirmPassword(accounts.debtor.password)).ok).toBe(true)
    for (let guess = 0; guess < 5; guess++) {
      expect(visit.hasEnded).toBe(false)
      expect((await visit.session.confirmPassword('ghicit')).failure.kind).toBe('wrong-password')
    }
    expect(visit.hasEnded).toBe(true)
  })
})

describe('the gate', () => {
  test.each(['session.token', 'constructor', '__proto__', 7, null])('refuses the method %s', async (name) => {
    const main = await startMain(sandbox)
    expect((await main.call(name)).failure.kind).toBe('forbidden')
  })

  test('refuses malformed input before any call', async () => {
    const main = await startMain(sandbox)
    for (const input of [null, 'x', {}, { ...credentials, password: 1 }, { ...credentials, by: 'name' }]) {
      expect((await main.call('session.signIn', input)).failure.kind).toBe('invalid-input')
    }
    expect(await countOf('/api')).toBe(0)
  })

  test('refuses a second sign-in over an open account', async () => {
    const { main } = await signedIn()
    expect((await main.call('session.signIn', credentials)).failure.kind).toBe('forbidden')
  })

  test('runs an action once when it is asked twice at once', async () => {
    const main = await startMain(sandbox)
    const file = { name: 'act.png', bytes: samplePng() }
    const results = await Promise.all([main.call('attachments.upload', file), main.call('attachments.upload', file)])
    expect(results.map(({ failure }) => failure?.kind)).toEqual([undefined, 'busy'])
    expect(await countOf('/api/upload-file-register')).toBe(1)
  })

  test('turns a bug into a failure, and logs its place without its message', async () => {
    const broken = ({ password }) => {
      throw new TypeError(`bad ${password} at secret.js:1`)
    }
    const main = await startMain(sandbox, { handlers: () => ({ 'session.signIn': broken }) })
    expect((await main.call('session.signIn', credentials)).failure.kind).toBe('unexpected')
    expect(main.events).toContainEqual({
      event: 'terminal.bug',
      error: 'TypeError',
      at: expect.stringMatching(/^visit\.test\.js:\d+$/),
    })
  })
})

describe('walking away', () => {
  test('an action starts the idle clock, but does not restart it', async () => {
    const main = await startMain(sandbox)
    const touch = vi.spyOn(main.visits.current.idle, 'touch')
    const wrong = { by: 'taxId', identifier: accounts.debtor.identifier, password: 'greșită', remember: false }
    await main.call('session.signIn', wrong)
    await main.call('session.signIn', wrong)
    expect(touch).toHaveBeenCalledOnce()
  })

  test.each([
    ['kiosk', 7],
    ['counter', undefined],
  ])('on a %s, a finished job shortens the idle limit to %s', async (mode, seconds) => {
    const main = await startMain(sandbox, { config: { mode, idle: { afterFinishSeconds: 7 } } })
    const shorten = vi.spyOn(main.visits.current.idle, 'shorten')
    await main.value('visit.setFinished', { finished: true })
    expect(shorten).toHaveBeenCalledWith(seconds)
  })

  test('only a visit with an open account ends as a logout', async () => {
    const main = await startMain(sandbox)
    await main.value('visit.touch')
    await main.call('visit.end')
    expect(main.visits.lastEnd).toBe('cleared')
    await main.signIn(accounts.debtor)
    await main.call('visit.end')
    expect(main.visits.lastEnd).toBe('logout')
  })
})
