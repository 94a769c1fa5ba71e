import { useRef } from 'react'
import { create } from 'zustand'
import type { Platform } from '../platform/platform'
import { usePlatform } from '../platform/provider'

const TAPS_TO_OPEN = 5
const TAPS_WITHIN_MS = 3000

/** Only chooses what is drawn. Main keeps its own record of who gave the PIN. */
export const useStaffAccess = create<{ stage: 'closed' | 'asking' | 'open' }>(() => ({ stage: 'closed' }))

export function askForStaffPin({ stores }: Platform) {
  if (!stores.session.getState().citizen && useStaffAccess.getState().stage === 'closed') {
    useStaffAccess.setState({ stage: 'asking' })
  }
}

/** The way in by touch: gives the handler for taps on the logo. Nothing on the screen points to it. */
export function useLogoTaps() {
  const platform = usePlatform()
  const tapsAtMs = useRef<number[]>([])
  return ({ timeStamp }: { timeStamp: number }) => {
    tapsAtMs.current = [...tapsAtMs.current.filter((atMs) => timeStamp - atMs < TAPS_WITHIN_MS), timeStamp]
    if (tapsAtMs.current.length < TAPS_TO_OPEN) return
    tapsAtMs.current = []
    askForStaffPin(platform)
  }
}
