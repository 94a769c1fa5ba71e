import type { terminalMethods, TerminalProfile } from '../../../shared/contract/terminal'
import { done, ok } from '../../../shared/result'
import type { Services } from '../services'
import { LOGO_URL } from '../../window/app-protocol'
import type { Portal } from '../../window/portal'
import { createPreferencesStore } from '../../config/preferences-store'
import { firstSignInOf } from '../../config/schema'
import type { HandlersOf } from '../gate'

export function terminalHandlers(services: Services, portal: Portal): HandlersOf<typeof terminalMethods> {
  const { config, loaded, visits, restored, availability, file } = services
  const preferences = createPreferencesStore(config, file('settings'))
  const terminal: TerminalProfile = {
    mode: config.mode,
    locked: config.locked,
    demo: config.backend === 'sandbox',
    officeName: config.office.name ?? null,
    logoUrl: loaded.files.logo ? LOGO_URL : null,
    screenDiagonalInches: config.screen.diagonalInches,
    devices: {
      printer: config.devices.printer !== undefined,
      scanner: config.devices.scanner !== undefined,
      camera: config.devices.camera,
      usb: config.devices.usb !== undefined,
    },
    printerPaper: config.devices.printer?.paper ?? 'A4',
    firstSignIn: firstSignInOf(config),
    smsResendSeconds: config.smsResendSeconds,
    configProblems: loaded.problems,
  }

  return {
    'terminal.start': async (_input, { session, isLocked }) => {
      // A page that has been reloaded would show the account again, so a locked visit ends instead.
      if (isLocked) visits.end('logout')
      await Promise.all([restored, availability.loaded])
      const chosen = await preferences.load()
      return ok({
        terminal,
        preferences: chosen,
        citizen: session.citizen ?? null,
        service: availability.state,
        lastVisitEnd: visits.lastEnd,
        lastPaymentOutcome: visits.lastPaymentOutcome,
      })
    },
    'terminal.ready': () => {
      portal.reveal()
      return done
    },
    'terminal.savePreferences': (chosen) => preferences.save(chosen),
  }
}
