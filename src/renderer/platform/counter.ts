import { useStore } from 'zustand'
import type { CounterState } from '../../shared/contract/citizen-side'
import { usePlatform } from './provider'

export const useCounter = <Part>(select: (state: CounterState) => Part) =>
  useStore(usePlatform().stores.counter, select)

/** Whether the citizen has a working display of their own at this moment. */
export const useHasCitizenDisplay = () => useCounter(({ display }) => display === 'ready')
