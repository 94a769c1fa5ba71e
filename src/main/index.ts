import { app, Menu } from 'electron'
import { systemClock } from './backend/clock'
import { createGate } from './bridge/gate'
import { createHandlers } from './bridge/handlers'
import { listenToPortal } from './bridge/ipc'
import { createServices, logFolderOf } from './services'
import { registerAppScheme } from './terminal/app-protocol'
import { createAuditLog, recordBug } from './terminal/audit-log'
import { findConfigPath, loadConfig } from './terminal/config'
import { denyNewWindows } from './terminal/containment'
import { startEmbeddedSandbox } from './terminal/embedded-sandbox'
import { systemKeyring } from './terminal/keyring'
import { Portal } from './terminal/portal'
import { handOverPageBetweenVisits } from './visit/handover'

const loaded = loadConfig(findConfigPath(process.argv, process.env))
const profileFolder = app.getPath('userData')
const audit = createAuditLog(logFolderOf(profileFolder))

// Left to Electron, an uncaught error opens a native dialog that nobody at a kiosk can close.
process.on('uncaughtException', (error) => recordBug(audit, error))
process.on('unhandledRejection', (error) => recordBug(audit, error))

registerAppScheme()
denyNewWindows()
Menu.setApplicationMenu(null)

void app.whenReady().then(() => {
  const portal = new Portal(loaded)
  portal.loadFreshDocument()

  const sandbox = loaded.config.backend === 'sandbox' ? startEmbeddedSandbox(audit) : Promise.resolve(undefined)
  const services = createServices({ loaded, profileFolder, audit, clock: systemClock, keyring: systemKeyring, sandbox })
  listenToPortal(portal, createGate(createHandlers(services, portal), services), audit)
  handOverPageBetweenVisits(services.visits, portal)

  const { config, problems } = loaded
  audit.record('terminal.started', {
    appVersion: app.getVersion(),
    electron: process.versions.electron,
    mode: config.mode,
  })
  if (problems.length > 0) audit.record('terminal.config-invalid', { keys: problems.map(({ subject }) => subject) })
})
