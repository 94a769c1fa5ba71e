import { create } from 'zustand'
import { useSession } from '../platform/session'

const TAPS_TO_OPEN = 5
const TAPS_WITHIN_MS = 3000

/** Only chooses what is drawn. Main keeps its own record of who gave the PIN. */
export const useStaffDoor = create<{ stage: 'shut' | 'asking' | 'open' }>(() => ({ stage: 'shut' }))

export function askForStaffPin() {
  if (!useSession.getState().citizen && useStaffDoor.getState().stage === 'shut') {
    useStaffDoor.setState({ stage: 'asking' })
  }
}

let tapsAtMs: number[] = []

/** The way in by touch. Nothing on the screen points to it. */
export function countLogoTap({ timeStamp }: { timeStamp: number }) {
  tapsAtMs = [...tapsAtMs.filter((atMs) => timeStamp - atMs < TAPS_WITHIN_MS), timeStamp]
  if (tapsAtMs.length < TAPS_TO_OPEN) return
  tapsAtMs = []
  askForStaffPin()
}
