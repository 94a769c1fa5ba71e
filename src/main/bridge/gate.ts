import { contract, type InputOf, type MethodName, type OutputOf } from '../../shared/contract'
import type { Access, Side } from '../../shared/contract/method'
import { fail, type Failed, type Result } from '../../shared/result'
import type { Clock } from '../base/clock'
import { staffAccess } from '../staff/access'
import { recordBug, type AuditLog } from '../base/audit-log'
import type { CitizenSide } from '../counter/citizen-side'
import { perVisit, type Visit } from '../visit/visit'
import type { Visits } from '../visit/visits'
import { CITIZEN_STEPS } from './citizen-steps'
import { prepareStep } from './citizen-steps/step'

export type Handlers = {
  [Name in MethodName]: (
    input: InputOf<Name>,
    visit: Visit,
    side: Side,
  ) => Result<OutputOf<Name>> | Promise<Result<OutputOf<Name>>>
}

/** The handlers of one area of the contract. */
export type HandlersOf<Area> = Pick<Handlers, keyof Area & MethodName>

/** Takes a call exactly as it came from a page, which is the portal's unless `side` says otherwise. */
export type Gate = (name: unknown, input: unknown, side?: Side) => Promise<Result<unknown>>

export interface GateParts {
  visits: Visits
  citizenSide: CitizenSide
  audit: AuditLog
  clock: Clock
}

const isMethodName = (name: unknown): name is MethodName => typeof name === 'string' && Object.hasOwn(contract, name)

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

/** The one way from a page into main. It checks access and input, and drops any answer whose visit has ended. */
export function createGate(handlers: Handlers, { visits, citizenSide, audit, clock }: GateParts): Gate {
  /** Checks the input, and gives the work to do. Where the citizen has a display, their part of it comes from there. */
  function prepare<Name extends MethodName>(name: Name, sent: unknown, visit: Visit, side: Side) {
    const method = contract[name]
    const schema = method.input
    const handle = async (input: InputOf<Name>) => handlers[name](input, visit, side)
    const step = citizenSide.isInUse ? CITIZEN_STEPS[name] : undefined
    if (step && method.kind === 'action' && method.citizenConfirms !== 'nothing') {
      return prepareStep(citizenSide, step, { purpose: method.citizenConfirms, schema, sent, visit, handle })
    }
    const parsed = schema.safeParse(sent)
    return parsed.success ? () => handle(parsed.data) : undefined
  }

  async function run<Name extends MethodName>(
    name: Name,
    rawInput: unknown,
    visit: Visit,
    side: Side,
  ): Promise<Result<unknown>> {
    const { kind, access, sides = ['portal'], whileLocked } = contract[name]
    if (!sides.includes(side)) return fail('forbidden')
    const refused = refusal(access, visit)
    if (refused) return refused
    if (visit.isLocked && !whileLocked) return fail('forbidden')
    const perform = prepare(name, rawInput, visit, side)
    if (!perform) return fail('invalid-input')

    const underWay = actionsUnderWay(visit)
    if (underWay.has(name)) return fail('busy')
    if (kind === 'action') {
      underWay.add(name)
      // An action must not leave a signed-in terminal with a stopped idle clock. It does not restart a running one,
      // because a stuck key can set off actions without end.
      if (visit.isAtRest) visit.touch()
    }
    try {
      return await perform()
    } catch (error) {
      recordBug(audit, error)
      return fail('unexpected')
    } finally {
      underWay.delete(name)
    }
  }

  return async (name, input, side = 'portal') => {
    if (!isMethodName(name)) return fail('forbidden')
    const visit = visits.current
    if (visit.hasEnded) return fail('cancelled')

    const startedAtMs = clock.monotonicMs()
    const result = await run(name, input, visit, side)
    if (contract[name].kind === 'action' || !result.ok) {
      const durationMs = Math.round(clock.monotonicMs() - startedAtMs)
      audit.record('bridge.call', { method: name, outcome: result.ok ? 'ok' : result.failure.kind, durationMs })
    }
    return visit.hasEnded ? fail('cancelled') : result
  }
}
