import { createContext } from 'react'

/** Whether controls are sized for a finger. `ThemeProvider` sets it. */
export const LargeTouchContext = createContext(false)
