import '@fontsource/atkinson-hyperlegible-next/400.css'
import '@fontsource/atkinson-hyperlegible-next/700.css'
import './ui/theme/base.css'
import './ui/theme/controls.css'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { App } from './app/App'
import { Providers } from './app/Providers'
import { reportActivity } from './kiosk/activity'
import { watchForGuidance } from './kiosk/guidance/switch'
import { takeSlowPressesAsTaps } from './kiosk/slow-taps'
import { listenForSpeechKeys } from './kiosk/speech/requests'
import { ignoreStrayTaps } from './kiosk/stray-taps'
import { keepLayoutSteady } from './ui/steady-layout'
import { refuseTransfers } from './kiosk/transfers'
import type { Bridge } from './platform/bridge'
import { connect, type Platform } from './platform/platform'

declare global {
  interface Window {
    dgitl: Bridge
  }
}

/** What only some terminals need is fetched before the first render, so that it moves nothing once the screen is up. */
async function pageFor({ start, terminal }: Platform) {
  if (start.side === 'citizen') {
    const { CitizenApp } = await import('./app/CitizenApp')
    return <CitizenApp />
  }
  const demo = terminal.demo ? await import('./shell/DemoBanner') : undefined
  const counter = terminal.mode === 'counter' ? await import('./features/desk/Desk') : undefined
  return <App banner={demo && <demo.DemoBanner />} desk={counter && <counter.Desk />} />
}

async function openPage(container: HTMLElement) {
  const platform = await connect(window.dgitl)
  const { on, terminal } = platform

  // Main draws its curtain too; this empties the document itself while the next one loads.
  on('visit.ended', () => container.remove())
  watchForGuidance(platform)
  reportActivity(platform)
  ignoreStrayTaps()
  takeSlowPressesAsTaps()
  keepLayoutSteady()
  listenForSpeechKeys(platform)
  if (terminal.locked) refuseTransfers()

  const page = await pageFor(platform)

  // Drawn in this task, so that the first frame is the screen and not a blank.
  flushSync(() => createRoot(container).render(<Providers platform={platform}>{page}</Providers>))
}

const root = document.getElementById('root')
if (!root) throw new Error('index.html has no root element')
// Not awaited: the modules that it loads wait for this one to finish.
void openPage(root)
