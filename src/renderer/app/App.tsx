import { Suspense, useEffect, type ReactNode } from 'react'
import { HashRouter } from 'react-router-dom'
import { Dock } from '../kiosk/Dock'
import { IdleWarning } from '../kiosk/IdleWarning'
import { CounterBar } from '../shell/CounterBar'
import { Alerts } from '../shell/feedback/Alerts'
import { Toasts } from '../shell/feedback/Toasts'
import { WaitOverlay } from '../shell/feedback/WaitOverlay'
import { Stage } from '../ui/Stage'
import { usePlatform } from '../platform/provider'
import { HelpHost } from './HelpHost'
import { ScreenBoundary } from '../widgets/ScreenBoundary'
import { Screens } from './Screens'

/** Tells main, and QA's scripts, that the first screen has been drawn. */
function ReadySignal() {
  const { call } = usePlatform()
  useEffect(() => {
    document.documentElement.dataset.ready = 'true'
    // The second frame begins only once the first is on the screen.
    requestAnimationFrame(() => requestAnimationFrame(() => void call('terminal.ready', {})))
  }, [call])
  return null
}

export function App({ banner }: { banner?: ReactNode }) {
  const { terminal } = usePlatform()
  return (
    <HashRouter>
      <Stage overlays={<WaitOverlay />} foot={<Toasts />}>
        {banner}
        <Suspense>
          <ScreenBoundary>
            <Screens />
          </ScreenBoundary>
          <ReadySignal />
        </Suspense>
        <HelpHost />
        <Alerts />
        <IdleWarning />
      </Stage>
      {terminal.mode === 'counter' && <CounterBar />}
      <Dock />
    </HashRouter>
  )
}
