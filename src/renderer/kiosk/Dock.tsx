import { lazy, Suspense, useEffect, useState } from 'react'
import { usePreferences } from '../platform/preferences'
import { AccessBar } from './AccessBar'
import { useHasKeyboard } from './has-keyboard'

const Keyboard = lazy(() => import('./keyboard/Keyboard'))
const Speech = lazy(() => import('./speech/Speech'))

/** What stands under the stage, and so stays usable over every dialog. */
export function Dock() {
  const hasKeyboard = useHasKeyboard()
  const speaks = usePreferences(({ speech }) => speech)
  // The keyboard is fetched after the first paint, and is there before anyone reaches a field.
  const [painted, setPainted] = useState(false)
  useEffect(() => void requestAnimationFrame(() => setTimeout(() => setPainted(true))), [])
  return (
    <>
      <Suspense fallback={null}>{painted && hasKeyboard && <Keyboard />}</Suspense>
      <Suspense fallback={null}>{speaks && <Speech />}</Suspense>
      <AccessBar />
    </>
  )
}
