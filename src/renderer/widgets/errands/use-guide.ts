import type { Wording } from '../../../shared/guide'
import { usePreferences } from '../../platform/preferences'
import { useRead } from '../../platform/reads'

// Both come from the config, which does not change while the app runs.
export const useErrands = () => useRead('guide.errands', {}, { staleTime: Infinity })
export const useOfficeHelp = () => useRead('guide.office', {}, { staleTime: Infinity })

export type Say = (wording: Wording) => string

/** Picks the language on show from the office's own texts. */
export function useSay(): Say {
  const language = usePreferences((preferences) => preferences.language)
  return (wording) => wording[language]
}
