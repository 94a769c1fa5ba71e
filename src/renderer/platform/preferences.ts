import { useStore } from 'zustand'
import type { Preferences } from '../../shared/preferences'
import { usePlatform } from './provider'

export const usePreferences = <Part>(select: (preferences: Preferences) => Part) =>
  useStore(usePlatform().stores.preferences, select)

export const useAllPreferences = () => useStore(usePlatform().stores.preferences)
