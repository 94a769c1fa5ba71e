import { Suspense, useEffect, useState, type ReactNode } from 'react'
import { createHashRouter, RouterProvider } from 'react-router-dom'
import { Dock } from '../kiosk/Dock'
import { IdleWarning } from '../kiosk/IdleWarning'
import { CounterBar } from '../shell/CounterBar'
import { Alerts } from '../shell/feedback/Alerts'
import { useGuardedNavigation } from '../shell/feedback/use-guarded-navigation'
import { Toasts } from '../shell/feedback/Toasts'
import { WaitOverlay } from '../shell/feedback/WaitOverlay'
import { WaitingForCitizen } from '../shell/WaitingForCitizen'
import { Stage } from '../ui/Stage'
import { usePlatform } from '../platform/provider'
import { HelpHost } from './HelpHost'
import { ScreenBoundary } from '../widgets/ScreenBoundary'
import { ReadySignal } from './ReadySignal'
import { Screens } from './Screens'

interface Props {
  banner?: ReactNode
  /** A clerk's keys and their dialogs. */
  desk?: ReactNode
}

function Frame({ banner, desk }: Props) {
  const { terminal } = usePlatform()
  useGuardedNavigation()
  return (
    <>
      <Stage overlays={<WaitOverlay />} foot={<Toasts />}>
        {banner}
        <Suspense>
          <ScreenBoundary>
            <Screens desk={desk} />
          </ScreenBoundary>
          <ReadySignal />
        </Suspense>
        <HelpHost />
        <Alerts />
        <WaitingForCitizen />
        <IdleWarning />
      </Stage>
      <Dock bar={terminal.mode === 'counter' ? <CounterBar /> : undefined} />
    </>
  )
}

export function App(props: Props) {
  // Only this kind of router can block a move. The routes themselves are further in, where `Screens` may replace them.
  const [router] = useState(() => createHashRouter([{ path: '*', element: <Frame {...props} /> }]))
  useEffect(() => () => router.dispose(), [router])
  return <RouterProvider router={router} />
}
