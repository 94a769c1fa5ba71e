import type { Side } from '../../../shared/contract/method'
import type { terminalMethods, TerminalProfile } from '../../../shared/contract/terminal'
import { done, ok } from '../../../shared/result'
import type { Services } from '../services'
import { LOGO_URL } from '../../window/app-protocol'
import type { Pages } from '../../window/app-page'
import { officeProfileOf } from '../../config/office-guide'
import { createPreferencesStore } from '../../config/preferences-store'
import { firstSignInOf, hasGateway } from '../../config/schema'
import type { HandlersOf } from '../gate'

export function terminalHandlers(services: Services, pages: Pages): HandlersOf<typeof terminalMethods> {
  const { config, loaded, visits, restored, availability, citizenSide, file } = services
  const settings = file('settings')
  const preferences = {
    portal: createPreferencesStore(config, settings),
    citizen: createPreferencesStore({ ...config, mode: 'kiosk', largeTouch: true }, settings),
  }
  const terminal: TerminalProfile = {
    mode: config.mode,
    locked: config.locked,
    demo: config.backend === 'sandbox',
    office: officeProfileOf(loaded),
    logoUrl: loaded.files.logo ? LOGO_URL : null,
    screenDiagonalInches: config.screen.diagonalInches,
    devices: {
      printer: config.devices.printer !== undefined,
      scanner: services.devices.scanner !== undefined,
      camera: config.devices.camera,
      usb: config.devices.usb !== undefined,
      keypad: config.devices.keypad !== undefined,
    },
    printMedium: config.devices.printer?.paper ?? 'A4',
    hasGateway: hasGateway(config),
    firstSignIn: firstSignInOf(config),
    smsResendSeconds: config.smsResendSeconds,
    configProblems: loaded.problems,
  }

  const profiles: Record<Side, TerminalProfile> = {
    portal: terminal,
    // To whoever stands at it, the citizen's display is a locked kiosk.
    citizen: { ...terminal, mode: 'kiosk', locked: true },
  }

  return {
    'terminal.start': async (_input, visit, side) => {
      const isPortal = side === 'portal'
      // A page that has been reloaded would show the account again, so a locked visit ends instead.
      if (isPortal && visit.isLocked) visits.end('logout')
      await Promise.all([restored, availability.loaded, services.officeDay.staffNotices.loaded])
      const chosen = await preferences[side].load()
      return ok({
        side,
        terminal: profiles[side],
        counter: citizenSide.stateOf(visit),
        preferences: chosen,
        citizen: (isPortal && visit.session.citizen) || null,
        service: availability.state,
        today: services.officeDay.today,
        lastVisitEnd: visits.lastEnd,
        lastPaymentOutcome: visits.lastPaymentOutcome,
      })
    },
    'terminal.ready': (_input, _visit, side) => {
      pages[side]?.reveal()
      return done
    },
    'terminal.savePreferences': (chosen, _visit, side) => preferences[side].save(chosen),
  }
}
