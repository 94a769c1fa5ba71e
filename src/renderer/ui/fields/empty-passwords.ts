import { create } from 'zustand'

const useEmptyings = create(() => 0)

/** Empties every password field that is drawn, also under a dialog. */
export const emptyPasswords = () => useEmptyings.setState((count) => count + 1)

/** Returns the function that stops listening. */
export const onEmptyPasswords = (listener: () => void) => useEmptyings.subscribe(listener)
