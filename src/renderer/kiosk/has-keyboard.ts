import { usePreferences } from '../app/preferences'
import { terminal } from '../app/start'

/** Whether this terminal offers the on-screen keyboard. */
export const useHasKeyboard = () => usePreferences(({ largeTouch }) => largeTouch || terminal.mode === 'kiosk')
