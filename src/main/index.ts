import { app, Menu } from 'electron'
import { systemClock } from './base/clock'
import { createGate } from './bridge/gate'
import { createHandlers } from './bridge/handlers'
import { listenToPortal } from './bridge/ipc'
import { createDevices } from './devices'
import { createServices, logFolderOf } from './bridge/services'
import { registerAppScheme } from './window/app-protocol'
import { createAuditLog, recordBug, type AuditFile } from './base/audit-log'
import { watchBackend } from './operations/backend-watch'
import { findCommand } from './operations/command-line'
import { findConfigPath, loadConfig, type LoadedConfig } from './config/load'
import { denyNewWindows } from './window/containment'
import { startEmbeddedSandbox } from './backend/embedded-sandbox'
import { EXIT_CODES } from './base/exit-codes'
import { systemKeyring } from './base/keyring'
import { manageLifecycle } from './operations/lifecycle'
import { lockPages, lockWindow } from './window/lockdown'
import { restartNightly } from './operations/nightly-restart'
import { Portal } from './window/portal'
import { recoverFromPageFaults } from './window/page-faults'
import { wipeClipboards, wipeCrashDumps } from './window/wipe'
import { handOverPageBetweenVisits, prepareHandovers } from './window/handover'

const profileFolder = app.getPath('userData')

function openTerminal(loaded: LoadedConfig, audit: AuditFile) {
  const { config, problems } = loaded
  audit.record('terminal.started', {
    appVersion: app.getVersion(),
    electron: process.versions.electron,
    mode: config.mode,
  })
  if (problems.length > 0) audit.record('terminal.config-invalid', { keys: problems.map(({ subject }) => subject) })

  const lifecycle = manageLifecycle(audit)
  const portal = new Portal(loaded)
  portal.loadFreshDocument()
  if (config.locked) lockWindow(portal.window)
  app.on('second-instance', () => portal.window.show())

  const sandbox = config.backend === 'sandbox' ? startEmbeddedSandbox(audit) : Promise.resolve(undefined)
  const services = createServices({
    loaded,
    profileFolder,
    audit,
    clock: systemClock,
    keyring: systemKeyring,
    devices: createDevices(config.devices),
    sandbox,
  })
  listenToPortal(portal, createGate(createHandlers(services, portal, lifecycle), services), audit)
  handOverPageBetweenVisits(services.visits, portal, recoverFromPageFaults(services, portal))
  services.availability.on('changed', (state) => portal.send('terminal.serviceChanged', state))
  if (problems.length === 0) watchBackend(services)
  if (config.nightlyRestartAt) {
    restartNightly(config.nightlyRestartAt, services, () => lifecycle.restart('nightly-restart'))
  }

  // The last run may have been killed mid-visit. A clerk's clipboard is the clerk's own.
  if (config.locked) wipeClipboards()
  void wipeCrashDumps()
}

function prepareTerminal() {
  const loaded = loadConfig(findConfigPath(process.argv, process.env))
  const audit = createAuditLog(logFolderOf(profileFolder))

  // Left to Electron, an uncaught error opens a native dialog that nobody at a kiosk can close.
  process.on('uncaughtException', (error) => recordBug(audit, error))
  process.on('unhandledRejection', (error) => recordBug(audit, error))

  registerAppScheme()
  denyNewWindows()
  prepareHandovers()
  Menu.setApplicationMenu(null)
  if (loaded.config.locked) lockPages()
  void app.whenReady().then(() => openTerminal(loaded, audit))
}

const command = findCommand(process.argv, app.getVersion())
if (command) app.exit(await command())
// Locked or not, two processes must not share a profile.
else if (app.requestSingleInstanceLock()) prepareTerminal()
else app.exit(EXIT_CODES.ok)
