import { useEffect, useEffectEvent, useSyncExternalStore } from 'react'

/** Receives one character, or 'Backspace', 'Tab' or 'Enter'. */
export type SendKey = (key: string) => void

let receiver: SendKey | undefined
const listeners = new Set<() => void>()

function setReceiver(next: SendKey | undefined): void {
  receiver = next
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/**
 * For a page whose fields we cannot see, such as the card gateway's. While the calling component
 * is mounted, the on-screen keyboard is a fixed pad that hands every key to `send` and neither
 * echoes nor speaks it.
 */
export function useForwardedKeyboard(send: SendKey): void {
  const sendLatest = useEffectEvent(send)
  useEffect(() => {
    const own: SendKey = (key) => {
      sendLatest(key)
    }
    setReceiver(own)
    return () => {
      if (receiver === own) setReceiver(undefined)
    }
  }, [])
}

/** The keyboard's side: who is waiting for forwarded keys, if anyone. */
export function useKeyReceiver(): SendKey | undefined {
  return useSyncExternalStore(subscribe, () => receiver)
}
