import { usePreferences } from '../platform/preferences'
import { usePlatform } from '../platform/provider'

/** Whether this terminal offers the on-screen keyboard. */
export function useHasKeyboard() {
  const { terminal } = usePlatform()
  return usePreferences(({ largeTouch }) => largeTouch || terminal.mode === 'kiosk')
}
