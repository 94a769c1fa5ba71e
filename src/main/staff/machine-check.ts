import { PROTECTIONS, type SelfCheck } from '../../shared/contract/staff'
import { runProgram } from '../base/run-program'

const DEADLINE_MS = 20_000
/** The command exits with 1 when a protection is off, and its list is wanted then too. */
const ASK = 'PATH="$PATH:/usr/sbin"; command -v dgitl-kiosk-setup >/dev/null || exit 1; dgitl-kiosk-setup check; exit 0'

/** Asks the Debian package's own command which of the kiosk's protections are in force. */
export async function checkMachine(signal: AbortSignal): Promise<SelfCheck> {
  const outcome = await runProgram('sh', ['-c', ASK], { deadlineMs: DEADLINE_MS, signal })
  if (outcome.kind === 'not-installed' || outcome.kind === 'failed') {
    return { verdict: 'unused', finding: 'machineUnchecked' }
  }
  const lines = outcome.kind === 'succeeded' ? outcome.output.toString().split('\n') : []
  const said = (state: string) => PROTECTIONS.filter((name) => lines.includes(`${name} ${state}`))
  const [inForce, off] = [said('ok'), said('off')]
  if (inForce.length + off.length + said('unused').length < PROTECTIONS.length) {
    return { verdict: 'bad', finding: 'machineUnknown' }
  }
  const protections = { inForce, off }
  return off.length > 0
    ? { verdict: 'bad', finding: 'machineOpen', amount: off.length, protections }
    : { verdict: 'good', finding: 'machineLocked', protections }
}
