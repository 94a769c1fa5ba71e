import { once } from 'node:events'
import { createServer } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import type { Hono } from 'hono'
import type { Env } from './wire'

const HOST = '127.0.0.1'
const KEEP_ALIVE_MS = 10 * 60 * 1000

export type Listener = Awaited<ReturnType<typeof listen>>

/** Serves `app` on loopback, at the first of `ports` that is free (0 is any), dating answers by `now`. */
export async function listen(app: Hono<Env>, ports: number[], now: () => number) {
  const handle = getRequestListener(app.fetch, { overrideGlobalObjects: false })
  // Closing an idle connection just as a client reuses it would be a fault that nobody asked for.
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    response.setHeader('Date', new Date(now()).toUTCString())
    void handle(request, response)
  })
  for (const [index, port] of ports.entries()) {
    try {
      await once(server.listen(port, HOST), 'listening')
      break
    } catch (error) {
      if (index === ports.length - 1) throw error
    }
  }
  const address = server.address()
  if (address === null || typeof address === 'string') throw new Error('The server has no TCP address')

  return {
    port: address.port,
    origin: `http://${HOST}:${address.port}`,
    async close() {
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
    },
  }
}
