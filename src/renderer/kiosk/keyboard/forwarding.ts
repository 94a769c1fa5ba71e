import { useEffect, useEffectEvent } from 'react'
import { create } from 'zustand'

export interface KeyReceiver {
  /** Gets one character, or the name of an editing key or of Tab. Never Enter: only the page's own button may pay. */
  send: (key: string) => void
  /** The person has asked for the keys to go. */
  close: () => void
}

const useForwarding = create<{ receiver?: KeyReceiver }>(() => ({}))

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
    useForwarding.setState({ receiver: own })
    return () => {
      if (useForwarding.getState().receiver === own) useForwarding.setState({ receiver: undefined })
    }
  }, [])
}

/** The keyboard's side: who is waiting for forwarded keys, if anyone. */
export const useKeyReceiver = () => useForwarding(({ receiver }) => receiver)
