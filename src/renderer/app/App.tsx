import { Suspense, useEffect, type ReactNode } from 'react'
import { HashRouter } from 'react-router-dom'
import { Dock } from '../kiosk/Dock'
import { IdleWarning } from '../kiosk/IdleWarning'
import { CounterBar } from '../shell/CounterBar'
import { Alerts } from '../ui/feedback/Alerts'
import { Toasts } from '../ui/feedback/Toasts'
import { WaitOverlay } from '../ui/feedback/WaitOverlay'
import { Stage } from '../ui/Stage'
import { ThemeProvider } from '../ui/theme/ThemeProvider'
import { call } from '../platform/bridge'
import { HelpHost } from './HelpHost'
import { ScreenBoundary } from '../widgets/ScreenBoundary'
import { Screens } from './Screens'
import { terminal } from '../platform/start'

/** Tells main, and QA's scripts, that the first screen has been drawn. */
function ReadySignal() {
  useEffect(() => {
    document.documentElement.dataset.ready = 'true'
    // The second frame begins only once the first is on the screen.
    requestAnimationFrame(() => requestAnimationFrame(() => void call('terminal.ready', {})))
  }, [])
  return null
}

export function App({ banner }: { banner: ReactNode }) {
  return (
    <ThemeProvider>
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
    </ThemeProvider>
  )
}
