import { useEffect, useEffectEvent, useSyncExternalStore } from 'react'

export interface KeyReceiver {
  /** Gets one character, 'Backspace' or 'Tab'. Never Enter: only the page's own button may pay. */
  send: (key: string) => void
  /** The person has asked for the keys to go. */
  close: () => void
}

let receiver: KeyReceiver | undefined
const listeners = new Set<() => void>()

function setReceiver(next: KeyReceiver | undefined): void {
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
export function useForwardedKeyboard({ send, close }: KeyReceiver): void {
  const sendLatest = useEffectEvent(send)
  const closeLatest = useEffectEvent(close)
  useEffect(() => {
    const own: KeyReceiver = { send: (key) => sendLatest(key), close: () => closeLatest() }
    setReceiver(own)
    return () => {
      if (receiver === own) setReceiver(undefined)
    }
  }, [])
}

/** The keyboard's side: who is waiting for forwarded keys, if anyone. */
export function useKeyReceiver(): KeyReceiver | undefined {
  return useSyncExternalStore(subscribe, () => receiver)
}
