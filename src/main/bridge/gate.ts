import { contract, type InputOf, type MethodName, type OutputOf } from '../../shared/contract'
import type { Access, Method } from '../../shared/contract/method'
import { fail, type Failed, type Result } from '../../shared/result'
import type { Clock } from '../base/clock'
import { staffAccess } from '../staff/access'
import { recordBug, type AuditLog } from '../base/audit-log'
import { perVisit, type Visit } from '../visit/visit'
import type { Visits } from '../visit/visits'
import { OPEN_WHILE_LOCKED } from './while-locked'

export type Handlers = {
  [Name in MethodName]: (input: InputOf<Name>, visit: Visit) => Result<OutputOf<Name>> | Promise<Result<OutputOf<Name>>>
}

/** The handlers of one area of the contract. */
export type HandlersOf<Area> = Pick<Handlers, keyof Area & MethodName>

/** Takes a call exactly as it came from the page. */
export type Gate = (name: unknown, input: unknown) => Promise<Result<unknown>>

export interface GateParts {
  visits: Visits
  audit: AuditLog
  clock: Clock
}

/** Typed by name, so that a method's checked input is known to fit its handler. */
const methods: { [Name in MethodName]: Method<InputOf<Name>, OutputOf<Name>> } = contract

const isMethodName = (name: unknown): name is MethodName => typeof name === 'string' && Object.hasOwn(methods, name)

const actionsUnderWay = perVisit(() => new Set<MethodName>())

function refusal(access: Access, visit: Visit): Failed | undefined {
  switch (access) {
    case 'anyone':
      return undefined
    case 'visitor':
      return visit.session.citizen ? fail('forbidden') : undefined
    case 'citizen':
      return visit.session.citizen ? undefined : fail('signed-out')
    case 'staff':
      return staffAccess(visit).granted ? undefined : fail('forbidden')
  }
}

/** The one way from the page into main. It checks access and input, and drops any answer whose visit has ended. */
export function createGate(handlers: Handlers, { visits, audit, clock }: GateParts): Gate {
  async function run<Name extends MethodName>(name: Name, rawInput: unknown, visit: Visit): Promise<Result<unknown>> {
    const { access, input, action } = methods[name]
    const refused = refusal(access, visit)
    if (refused) return refused
    if (visit.isLocked && !OPEN_WHILE_LOCKED.has(name)) return fail('forbidden')
    const parsed = input.safeParse(rawInput)
    if (!parsed.success) return fail('invalid-input')

    const underWay = actionsUnderWay(visit)
    if (underWay.has(name)) return fail('busy')
    if (action) {
      underWay.add(name)
      // An action must not leave a signed-in terminal with a stopped idle clock. It does not restart a running one,
      // because a stuck key can set off actions without end.
      if (visit.isAtRest) visit.touch()
    }
    try {
      return await handlers[name](parsed.data, visit)
    } catch (error) {
      recordBug(audit, error)
      return fail('unexpected')
    } finally {
      underWay.delete(name)
    }
  }

  return async (name, input) => {
    if (!isMethodName(name)) return fail('forbidden')
    const visit = visits.current
    if (visit.hasEnded) return fail('cancelled')

    const startedAtMs = clock.monotonicMs()
    const result = await run(name, input, visit)
    if (methods[name].action || !result.ok) {
      const durationMs = Math.round(clock.monotonicMs() - startedAtMs)
      audit.record('bridge.call', { method: name, outcome: result.ok ? 'ok' : result.failure.kind, durationMs })
    }
    return visit.hasEnded ? fail('cancelled') : result
  }
}
