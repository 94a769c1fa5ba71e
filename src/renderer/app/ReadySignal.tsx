import { useEffect } from 'react'
import { usePlatform } from '../platform/provider'

/** Tells main, and QA's scripts, that the first screen has been drawn. */
export function ReadySignal() {
  const { call } = usePlatform()
  useEffect(() => {
    document.documentElement.dataset.ready = 'true'
    // The second frame begins only once the first is on the screen.
    requestAnimationFrame(() => requestAnimationFrame(() => void call('terminal.ready', {})))
  }, [call])
  return null
}
