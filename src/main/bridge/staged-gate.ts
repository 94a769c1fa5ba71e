import { terminalMethods } from '../../shared/contract/terminal'
import { fail } from '../../shared/result'
import { createGate, type Gate, type GateParts, type HandlersOf } from './gate'

/**
 * The first screen calls only the terminal's own methods, so it does not wait for the rest of the contract and its
 * handlers. Those load at their first call, or at `loadRest`.
 */
export function createStagedGate(
  firstHandlers: HandlersOf<typeof terminalMethods>,
  createRest: () => Promise<Gate>,
  parts: GateParts,
) {
  const first = createGate(terminalMethods, firstHandlers, parts)
  let rest: Promise<Gate> | undefined
  const loadRest = () => (rest ??= createRest())

  const gate: Gate = async (name, input) => {
    if (typeof name === 'string' && Object.hasOwn(terminalMethods, name)) return first(name, input)
    const visit = parts.visits.current
    const pass = await loadRest()
    // A call that waited must not reach the next person's visit.
    return visit.hasEnded ? fail('cancelled') : pass(name, input)
  }
  return { gate, loadRest }
}
