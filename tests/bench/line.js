// What the line costs: the app reaches the sandbox over TLS, through a relay that adds a round trip of 60 ms.
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { setTimeout as pause } from 'node:timers/promises'
import { createServer as createTlsServer } from 'node:tls'
import { issueCertificates } from '../support/certificates.js'
import { launchProbedKiosk } from '../support/probed-app.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { percentile } from './statistics.js'

/* global until, fill, painted */

const ROUND_TRIP_MS = 60
const ROUNDS = 11
const TYPING_MS = 1500

/** Hands each connection of `server` on to `port`, through `carry` in both directions. */
async function relay(server, event, port, carry) {
  server.on(event, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true })
    for (const socket of [near, far]) socket.on('error', () => socket.destroy())
    carry(near, far, true)
    carry(far, near, false)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return server.address().port
}

/** Each direction takes half a round trip. A client's first bytes wait a whole one more, for TCP's own handshake. */
function delayed(from, to, isFromClient) {
  const opensAtMs = performance.now() + (isFromClient ? ROUND_TRIP_MS : 0)
  let carried = Promise.resolve()
  function later(step) {
    const due = pause(Math.max(0, opensAtMs - performance.now()) + ROUND_TRIP_MS / 2)
    carried = carried.then(() => due).then(step)
  }
  from.on('data', (chunk) => later(() => to.write(chunk))).on('close', () => later(() => to.end()))
}

async function startSlowLine({ folder, sandbox }) {
  const { key, cert, caFile } = issueCertificates(folder)
  const tls = createTlsServer({ key, cert, noDelay: true })
  const tlsPort = await relay(tls, 'secureConnection', new URL(sandbox.url).port, (from, to) => from.pipe(to))
  const port = await relay(createServer({ noDelay: true }), 'connection', tlsPort, delayed)
  // The sandbox does not know that it is behind TLS.
  return { url: `https://127.0.0.1:${port}`, caFile, issuers: [`http://127.0.0.1:${port}/api/auth/login-cnp`] }
}

const signInToSumMs = (kiosk) =>
  kiosk.inPage(
    async ({ identifier, password, typingMs }) => {
      fill(document.querySelector('[name="taxId"]'), identifier)
      fill(document.querySelector('[name="password"]'), password)
      await new Promise((resolve) => setTimeout(resolve, typingMs))
      const startedAtMs = performance.now()
      document.querySelector('[type="submit"]').click()
      await until(() => /De plată astăzi\s*[\d.]+,\d\d\slei/.test(document.querySelector('main')?.textContent))
      await painted()
      return performance.now() - startedAtMs
    },
    { ...accounts.debtor, typingMs: TYPING_MS },
  )

const readMs = (kiosk) =>
  kiosk.inPage(async () => {
    const startedAtMs = performance.now()
    const result = await window.dgitl['addresses.list']({})
    if (!result.ok) throw new Error(result.failure.kind)
    return performance.now() - startedAtMs
  })

export async function line(bench) {
  const backend = await startSlowLine(bench)
  const kiosk = await launchProbedKiosk({ ...bench, backend })
  try {
    const [signIns, reads] = [[], []]
    for (let round = 0; round <= ROUNDS; round++) {
      signIns.push(await signInToSumMs(kiosk))
      await pause(TYPING_MS)
      reads.push(await readMs(kiosk))
      await kiosk.signOut()
    }
    // The first round warms up.
    const row = (what, times, trips, target) => {
      return { what, unit: 'ms', target, ours: percentile(times.slice(1), 0.5), yardstick: trips * ROUND_TRIP_MS }
    }
    return [row('A read / one round trip', reads, 1, 1.4), row('Sign-in to the sum / two round trips', signIns, 2, 2.2)]
  } finally {
    await kiosk.close()
  }
}
