import { Hono } from 'hono'
import { apiRoutes } from './api'
import { controlRoutes } from './control/routes'
import { type Fault, injectFaults } from './http/faults'
import { listen, type Listener } from './http/listen'
import { type Call, readBody, recordCalls } from './http/traffic'
import { type Env, refuse } from './http/wire'
import type { Origins } from './payments/checkout'
import { bankRoutes, gatewayRoutes } from './payments/gateway'
import { portalRoutes, returnRoutes } from './payments/return'
import { seed } from './seed'
import { createStore } from './store'
import { atomically, FORMAT_VERSION, openDatabase } from './store/database'
import type { Calendar } from './store/records'

interface SandboxOptions {
  dataDir: string
  port?: number
  /** With it, discounts and late charges follow the date from the start. */
  calendar?: Calendar
}

export interface Sandbox {
  url: string
  gatewayOrigin: string
  close: () => Promise<void>
}

/**
 * Starts the backend, the card gateway, the bank and the portal's return pages, each on a loopback port of its own.
 * A `port` that is given must be free; otherwise the last run's ports are taken where possible.
 */
export async function startSandbox({ dataDir, port, calendar }: SandboxOptions): Promise<Sandbox> {
  const { db, isNew } = openDatabase(dataDir)
  const store = atomically(db, () => {
    const opened = createStore(db, calendar)
    if (isNew) seed(opened)
    db.exec(`PRAGMA user_version = ${FORMAT_VERSION}`)
    return opened
  })

  const calls: Call[] = []
  const faults: Fault[] = []
  // Filled in once the listeners have their ports.
  const origins: Origins = { api: '', gateway: '', bank: '', portal: '' }
  const stop = new AbortController()
  const listeners: Listener[] = []

  const observed = () => new Hono<Env>().use(recordCalls(calls), injectFaults(faults, stop.signal))

  async function serve(routes: Hono<Env>, ports: number[]) {
    const app = new Hono<Env>().use(readBody).route('/', routes)
    app.notFound(() => refuse('Resursa cerută nu există.', 404))
    const listener = await listen(app, ports, store.now)
    listeners.push(listener)
    return listener
  }

  async function close() {
    if (stop.signal.aborted) return
    stop.abort()
    await Promise.all(listeners.map((listener) => listener.close()))
    db.close()
  }

  // The control API comes first and answers all of its paths, so it is neither recorded nor faulted.
  const backend = new Hono<Env>()
    .route('/sandbox', controlRoutes(store, calls, faults))
    .route('/', observed().route('/api', apiRoutes(store, origins)).route('/', returnRoutes(origins)))

  try {
    const last = store.ports.get()
    const api = await serve(backend, port === undefined ? [last.api, 0] : [port])
    const gateway = await serve(observed().route('/', gatewayRoutes(store, origins)), [last.gateway, 0])
    const bank = await serve(observed().route('/', bankRoutes(store, origins)), [last.bank, 0])
    const portal = await serve(observed().route('/', portalRoutes(store)), [last.portal, 0])
    Object.assign(origins, { api: api.origin, gateway: gateway.origin, bank: bank.origin, portal: portal.origin })
    store.ports.set({ api: api.port, gateway: gateway.port, bank: bank.port, portal: portal.port })
    return { url: api.origin, gatewayOrigin: gateway.origin, close }
  } catch (error) {
    await close()
    throw error
  }
}
