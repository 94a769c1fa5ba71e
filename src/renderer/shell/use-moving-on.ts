import { useLayoutEffect } from 'react'
import { useLocation } from 'react-router-dom'
import { usePlatform } from '../platform/provider'

const WORK_EVENTS = ['input', 'submit']

/** Tells main whenever the clerk opens a screen, enters something or sends a step. */
export function useMovingOn() {
  const { call, stores } = usePlatform()
  const { key } = useLocation()
  // A layout effect, so that main hears of the move before the screen that was left stops its payment.
  useLayoutEffect(() => {
    if (stores.counter.getState().display === 'off') return
    const moveOn = () => void call('counter.moveOn', {})
    for (const name of WORK_EVENTS) document.addEventListener(name, moveOn, true)
    moveOn()
    return () => WORK_EVENTS.forEach((name) => document.removeEventListener(name, moveOn, true))
  }, [call, stores, key])
}
