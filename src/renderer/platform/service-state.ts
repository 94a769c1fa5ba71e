import { useStore } from 'zustand'
import { usePlatform } from './provider'

export const useServiceState = () => useStore(usePlatform().stores.service)

/** The backend does not answer, so only what the terminal knows by itself is on offer. */
export const useIsOutage = () => useServiceState() === 'unreachable'
