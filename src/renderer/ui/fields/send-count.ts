import { createContext } from 'react'

/** How many times the form around a field has been sent. A submit that its own checks refused does not count. */
export const SendCountContext = createContext(0)
