import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { isRoot } from '../../scripts/lib/process.js'

const PAGE = `<input autofocus><script>requestAnimationFrame(() => setTimeout(() => fetch('/usable')))</script>`

// Nothing but the page: no first-run screens, and no calls to the browser's makers.
const QUIET = [
  ...['--no-first-run', '--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-sync'],
  ...[
    '--disable-component-update',
    '--password-store=basic',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ],
]

/** How browser kiosks wipe: Chromium is stopped, and started again on a fresh profile. */
export async function startBrowserKiosk(folder) {
  const server = createServer((request, response) => {
    if (request.url === '/usable') server.emit('usable')
    response.setHeader('content-type', 'text/html').end(PAGE)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')

  let browser
  async function start() {
    const profile = `--user-data-dir=${mkdtempSync(join(folder, 'chromium-'))}`
    const url = `http://127.0.0.1:${server.address().port}/`
    browser = spawn('chromium', ['--kiosk', profile, ...QUIET, ...(isRoot ? ['--no-sandbox'] : []), url], {
      stdio: 'ignore',
    })
    await once(server, 'usable', { signal: AbortSignal.timeout(60_000) })
  }
  const stop = () => Promise.all([once(browser, 'exit'), browser.kill()])
  await start()

  return {
    async restartMs() {
      const startedAtMs = performance.now()
      await stop()
      await start()
      return performance.now() - startedAtMs
    },
    async close() {
      await stop()
      server.close()
    },
  }
}
