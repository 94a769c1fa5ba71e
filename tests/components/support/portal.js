// The page on the real gate and handlers, and through them on the sandbox: all of the app but Electron.
import { accountHandlers } from '../../../src/main/bridge/handlers/account.ts'
import { addressHandlers } from '../../../src/main/bridge/handlers/addresses.ts'
import { announcementHandlers } from '../../../src/main/bridge/handlers/announcements.ts'
import { certificateHandlers } from '../../../src/main/bridge/handlers/certificate.ts'
import { documentHandlers } from '../../../src/main/bridge/handlers/documents.ts'
import { formHandlers } from '../../../src/main/bridge/handlers/forms.ts'
import { guideHandlers } from '../../../src/main/bridge/handlers/guide.ts'
import { helpHandlers } from '../../../src/main/bridge/handlers/help.ts'
import { legalHandlers } from '../../../src/main/bridge/handlers/legal.ts'
import { paymentHandlers } from '../../../src/main/bridge/handlers/payments.ts'
import { recoveryHandlers } from '../../../src/main/bridge/handlers/recovery.ts'
import { registrationHandlers } from '../../../src/main/bridge/handlers/registration.ts'
import { requestHandlers } from '../../../src/main/bridge/handlers/requests.ts'
import { startMain } from '../../support/main.js'
import { renderApp } from './render.js'

/** Those that need no window. */
const AREAS = [
  accountHandlers,
  addressHandlers,
  announcementHandlers,
  certificateHandlers,
  documentHandlers,
  formHandlers,
  guideHandlers,
  helpHandlers,
  legalHandlers,
  recoveryHandlers,
  registrationHandlers,
  requestHandlers,
]

/** Opens `route`, signed in as `account` if one is given. `config` and `devices` are main's; the other options are `fakeBridge`'s. */
export async function openPortal(sandbox, route, { account, config, devices, ...options } = {}) {
  const display = { announce: (payment) => page.bridge.emit('payments.changed', payment) }
  const handlers = (services) =>
    Object.assign(paymentHandlers(services, display), ...AREAS.map((area) => area(services)))
  const main = await startMain(sandbox, { config, handlers, ...(devices && { devices }) })
  if (account) await main.signIn(account)
  const page = await renderApp(route, { main, ...options })
  return { ...page, main }
}
