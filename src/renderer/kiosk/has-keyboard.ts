import { usePreferences } from '../platform/preferences'
import { terminal } from '../platform/start'

/** Whether this terminal offers the on-screen keyboard. */
export const useHasKeyboard = () => usePreferences(({ largeTouch }) => largeTouch || terminal.mode === 'kiosk')
