import { useStore } from 'zustand'
import type { CounterState } from '../../shared/contract/citizen-side'
import { usePlatform } from './provider'

export const useCounter = <Part>(select: (state: CounterState) => Part) =>
  useStore(usePlatform().stores.counter, select)

/** Whether the citizen has a display of their own at this moment, or one that is about to come back. */
export const useHasCitizenDisplay = () => useCounter(({ display }) => display === 'ready' || display === 'restarting')
