import '@fontsource/atkinson-hyperlegible-next/400.css'
import '@fontsource/atkinson-hyperlegible-next/700.css'
import './ui/theme/base.css'
import './ui/theme/controls.css'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { App } from './app/App'
import { bridge } from './platform/bridge'
import { reportActivity } from './kiosk/activity'
import { ignoreSecondTaps } from './kiosk/double-tap'
import { takeSlowPressesAsTaps } from './kiosk/slow-taps'
import { listenForSpeechKeys } from './kiosk/speech/requests'
import { keepLayoutSteady } from './ui/steady-layout'
import { refuseTransfers } from './kiosk/transfers'
import { setLanguage } from './i18n'
import { start } from './platform/start'

const container = document.getElementById('root')
if (!container) throw new Error('index.html has no root element')

// Main draws its curtain too; this empties the document itself while the next one loads.
bridge.on('visit.ended', () => container.remove())
reportActivity()
ignoreSecondTaps()
takeSlowPressesAsTaps()
keepLayoutSteady()
listenForSpeechKeys()
if (start.terminal.locked) refuseTransfers()

// Only the demo pays for its banner. Fetched before the first render, it moves nothing once the screen is up.
const demo = start.terminal.demo ? import('./shell/DemoBanner') : undefined

// Not awaited: the banner's module waits for this one to finish.
void Promise.all([demo, setLanguage(start.preferences.language)]).then(([loaded]) => {
  // Drawn in this task, so that the first frame is the screen and not a blank.
  flushSync(() => createRoot(container).render(<App banner={loaded && <loaded.DemoBanner />} />))
})
