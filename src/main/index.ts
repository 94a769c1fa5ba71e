import { app, Menu } from 'electron'
import { createAuditLog, logFolderOf, recordBug, type AuditFile } from './base/audit-log'
import { EXIT_CODES } from './base/exit-codes'
import { findConfigPath, loadConfig } from './config/load'
import { findCommand } from './commands/command-line'
import { manageLifecycle, type Lifecycle } from './lifecycle/lifecycle'
import { claimProfile } from './lifecycle/profile-lock'
import { registerAppScheme } from './window/app-protocol'
import { denyNewWindows } from './window/containment'
import { prepareHandovers } from './window/handover'
import { lockPages } from './window/lockdown'
import { restartOnX11 } from './window/x11'

const profileFolder = app.getPath('userData')

async function startTerminal(audit: AuditFile, lifecycle: Lifecycle) {
  // Left to Electron, an uncaught error opens a native dialog that nobody at a kiosk can close.
  process.on('uncaughtException', (error) => recordBug(audit, error))
  process.on('unhandledRejection', (error) => recordBug(audit, error))
  if (!claimProfile(profileFolder)) return app.exit(EXIT_CODES.ok)

  const loaded = loadConfig(findConfigPath(process.argv, process.env))
  registerAppScheme()
  denyNewWindows()
  prepareHandovers()
  Menu.setApplicationMenu(null)
  if (loaded.config.locked) lockPages(loaded.config.mode === 'counter')

  await app.whenReady()
  // Loaded only now, so that it compiles while Chromium's helper processes start, and never for a command.
  // Node's compile cache would be quicker, but would run code from a folder that the terminal's user can write to.
  const { openTerminal } = await import('./open-terminal')
  openTerminal(loaded, audit, lifecycle)
}

const command = findCommand(process.argv, app.getVersion(), profileFolder)
if (command) app.exit(await command())
else {
  restartOnX11()
  const audit = createAuditLog(logFolderOf(profileFolder))
  const lifecycle = manageLifecycle(audit)
  // Not awaited: Electron becomes ready only once this module has finished.
  startTerminal(audit, lifecycle).catch(lifecycle.giveUp)
}
