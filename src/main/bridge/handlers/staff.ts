import type { staffMethods } from '../../../shared/contract/staff'
import { done, fail, ok } from '../../../shared/result'
import { checkBackendFit } from '../../backend/fit-check'
import { logFolderOf } from '../../base/audit-log'
import type { Services } from '../services'
import { staffAccess } from '../../staff/access'
import { matchesPin } from '../../config/pin-hash'
import { SELF_CHECKS } from '../../staff/self-checks'
import { settingsInForce } from '../../staff/settings-in-force'
import { printTestPage } from '../../staff/test-page'
import type { Lifecycle } from '../../lifecycle/lifecycle'
import type { HandlersOf } from '../gate'

/** Opens only the demo that runs without any config. */
const DEMO_PIN = '246810'

export function staffHandlers(services: Services, lifecycle: Lifecycle): HandlersOf<typeof staffMethods> {
  const { loaded, config, client, availability, audit, pinLock, profileFolder } = services
  const { pinHash } = config.staff
  const isDemo = loaded.path === undefined

  return {
    'staff.pinPolicy': () => ok(isDemo ? { kind: 'demo', pin: DEMO_PIN } : { kind: pinHash ? 'pin' : 'no-pin' }),

    'staff.unlock': async ({ pin }, visit) => {
      if (!isDemo && !pinHash) return fail('forbidden')
      const outcome = await pinLock.guess(async () => (pinHash ? matchesPin(pin, pinHash) : pin === DEMO_PIN))
      staffAccess(visit).granted = outcome.kind === 'opened'
      audit.record('staff.unlock', { outcome: outcome.kind })
      return ok(outcome)
    },

    'staff.overview': () =>
      ok({
        appVersion: lifecycle.appVersion,
        electronVersion: process.versions.electron,
        configPath: loaded.path ?? null,
        logFolder: logFolderOf(profileFolder),
        settings: settingsInForce(loaded),
      }),

    'staff.selfCheck': async ({ name }, { signal }) => ok(await SELF_CHECKS[name](services, signal)),

    'staff.checkBackend': async ({ identifier, password }, { signal }) =>
      ok(await checkBackendFit(client, config, { identifiers: [identifier], password }, signal)),

    'staff.setClosed': ({ closed }) => {
      audit.record(closed ? 'staff.closed' : 'staff.reopened', {})
      return availability.setClosed(closed)
    },

    'staff.printTestPage': () => printTestPage(services, lifecycle.appVersion),

    'staff.restart': () => {
      lifecycle.restart('staff-restart')
      return done
    },

    'staff.exit': () => {
      lifecycle.exit()
      return done
    },
  }
}
