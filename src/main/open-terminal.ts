import { app, safeStorage } from 'electron'
import { startEmbeddedSandbox } from './backend/embedded-sandbox'
import type { AuditFile } from './base/audit-log'
import { systemClock } from './base/clock'
import { createKeyring } from './base/keyring'
import { createGate } from './bridge/gate'
import { createHandlers } from './bridge/handlers'
import { listenToPages } from './bridge/ipc'
import { createServices } from './bridge/services'
import type { LoadedConfig } from './config/load'
import { createDevices } from './devices'
import { createElectronPrinter } from './devices/electron-printer'
import { Health } from './health/health'
import type { Lifecycle } from './lifecycle/lifecycle'
import { restartNightly, restartWhenAsked } from './lifecycle/restart-at-rest'
import { reportToSystemd } from './lifecycle/systemd-watchdog'
import { drawPages } from './papers/prepare'
import type { Pages } from './window/app-page'
import { runCitizenDisplay } from './counter/citizen-display'
import { ConverterPage } from './window/converter-page'
import { handOverPageBetweenVisits } from './window/handover'
import { passOnListenerSignals } from './window/listener-signals'
import { lockWindow } from './window/lockdown'
import { onNextCitizenKey } from './window/next-citizen-key'
import { recoverFromPageFaults } from './window/page-faults'
import { Portal } from './window/portal'
import { wipeClipboards, wipeCrashDumps } from './window/wipe'

/** Opens the window, and connects it to the services behind it. Electron must be ready. */
export function openTerminal(loaded: LoadedConfig, audit: AuditFile, lifecycle: Lifecycle) {
  const { config, problems } = loaded
  audit.nameTerminal(config.name)
  audit.record('terminal.started', {
    appVersion: app.getVersion(),
    electron: process.versions.electron,
    mode: config.mode,
  })
  if (problems.length > 0) audit.record('terminal.config-invalid', { keys: problems.map(({ subject }) => subject) })

  const portal = new Portal(loaded)
  portal.loadFreshDocument()
  if (config.locked) lockWindow(portal.window)
  app.on('second-instance', () => portal.window.show())

  const sandbox =
    config.backend === 'sandbox' ? startEmbeddedSandbox(audit, config.office.calendar) : Promise.resolve(undefined)
  const converter = new ConverterPage()
  const services = createServices({
    loaded,
    profileFolder: app.getPath('userData'),
    audit,
    clock: systemClock,
    keyring: createKeyring(safeStorage, process.platform),
    devices: createDevices(config, app.getPath('userData'), (printer, queue) =>
      createElectronPrinter(printer, queue, (bytes, dpi, signal) => drawPages(converter, bytes, dpi, { signal })),
    ),
    converter,
    // The fonts load with the first slip.
    renderSlip: async (...asked) => (await import('./window/slip-page')).renderSlip(...asked),
    sandbox,
  })
  const pages: Pages = { portal }
  listenToPages(pages, createGate(createHandlers(services, pages, lifecycle), services), audit)
  handOverPageBetweenVisits(services.visits, portal, recoverFromPageFaults(services, portal))
  if (config.mode === 'counter') onNextCitizenKey(() => services.visits.leave())
  if (config.citizenDisplay) runCitizenDisplay(services, pages)
  passOnListenerSignals(config, pages, services.devices.speech)
  // The voice is another process, and would go on talking.
  app.once('before-quit', () => services.devices.speech.stop())
  services.visits.on('ended', () => converter.closeWhenFree())
  services.availability.on('changed', (state) => portal.send('terminal.serviceChanged', state))
  services.officeDay.on('changed', (today) => portal.send('office.todayChanged', today)).watch()
  services.officeDay.staffNotices.watch(() => services.visits.current.isAtRest)
  new Health({ ...services, page: portal }, audit, app.getVersion()).start()
  if (config.nightlyRestartAt) {
    restartNightly(config.nightlyRestartAt, services, () => lifecycle.restart('nightly-restart'))
  }
  restartWhenAsked(process.env, services, () => lifecycle.restart('asked-restart'))
  reportToSystemd(process.env)

  // The last run may have been killed mid-visit. A clerk's clipboard is the clerk's own.
  if (config.locked) wipeClipboards()
  void wipeCrashDumps()
}
