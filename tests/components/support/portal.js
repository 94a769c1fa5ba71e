// The page on the real gate and handlers, and through them on the sandbox: all of the app but Electron.
import { windowlessHandlers } from '../../support/handlers.js'
import { startMain } from '../../support/main.js'
import { renderApp } from './render.js'

/** Opens `route`, signed in as `account` if one is given. `config` and `devices` are main's; the other options are `fakeBridge`'s. */
export async function openPortal(sandbox, route, { account, config, devices, ...options } = {}) {
  const display = { announce: (payment) => page.bridge.emit('payments.changed', payment) }
  const handlers = windowlessHandlers(display)
  const main = await startMain(sandbox, { config, handlers, ...(devices && { devices }) })
  if (account) await main.signIn(account)
  const page = await renderApp(route, { main, ...options })
  return { ...page, main }
}
