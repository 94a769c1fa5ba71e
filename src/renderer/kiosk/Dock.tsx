import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react'
import { usePreferences } from '../platform/preferences'
import { AccessBar } from './AccessBar'
import { useIsGuided } from './guidance/switch'
import { useHasKeyboard } from './has-keyboard'

const Keyboard = lazy(() => import('./keyboard/Keyboard'))
const Guidance = lazy(() => import('./guidance/Guidance'))
const Speech = lazy(() => import('./speech/Speech'))

/** The keyboard and the accessibility bar. They are outside `Stage`, and so stay usable while a dialog is open. */
export function Dock({ bar = <AccessBar /> }: { bar?: ReactNode }) {
  const hasKeyboard = useHasKeyboard()
  const speaks = usePreferences(({ speech }) => speech)
  const isGuided = useIsGuided()
  // The keyboard is fetched after the first paint, and is there before anyone reaches a field.
  const [painted, setPainted] = useState(false)
  useEffect(() => {
    let timer: number | undefined
    const frame = requestAnimationFrame(() => (timer = window.setTimeout(() => setPainted(true))))
    return () => {
      cancelAnimationFrame(frame)
      clearTimeout(timer)
    }
  }, [])
  return (
    <>
      <Suspense fallback={null}>{painted && hasKeyboard && <Keyboard />}</Suspense>
      <Suspense fallback={null}>{isGuided ? <Guidance /> : speaks && <Speech />}</Suspense>
      {bar}
    </>
  )
}
