import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import { usePreferences } from './preferences'
import { usePlatform } from './provider'

export const useOffice = () => usePlatform().terminal.office

export function useOfficeName() {
  const { t } = useTranslation()
  const language = usePreferences((preferences) => preferences.language)
  return useOffice().name?.[language] ?? t('shell.office')
}

/** From main. The page never asks its own clock what day it is. */
export const useToday = () => useStore(usePlatform().stores.today)
