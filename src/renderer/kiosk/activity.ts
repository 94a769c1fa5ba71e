import { watchForPerson, type Press } from '../../shared/presence'
import type { Platform } from '../platform/platform'

const REPORT_INTERVAL_MS = 250
const REPORT_DEADLINE_MS = 50

/** Tells main's idle clock that someone is here. A nudged mouse, a stuck key and a faulty spot do not count. */
export function reportActivity({ call, on }: Platform) {
  const showsPerson = watchForPerson()
  let lastPressCounted = true
  let isWarning = false
  let reportedAtMs = -Infinity
  on('visit.idleWarning', () => (isWarning = true))
  on('visit.extended', () => (isWarning = false))

  function report({ timeStamp }: Event) {
    if (!lastPressCounted || timeStamp - reportedAtMs < REPORT_INTERVAL_MS) return
    reportedAtMs = timeStamp
    // After the frame that answers the press, which would otherwise share the processor with main.
    requestIdleCallback(() => void call('visit.touch', {}), { timeout: REPORT_DEADLINE_MS })
  }

  function judge<Type extends keyof WindowEventMap>(type: Type, pressOf: (event: WindowEventMap[Type]) => Press) {
    function listen(event: WindowEventMap[Type]) {
      lastPressCounted = showsPerson(pressOf(event), isWarning)
      report(event)
    }
    window.addEventListener(type, listen, { capture: true, passive: true })
  }
  judge('pointerdown', ({ clientX, clientY }) => ({ kind: 'touch', x: clientX, y: clientY }))
  judge('keydown', ({ code, repeat }) => ({ kind: 'key', code, isAutoRepeat: repeat }))
  judge('wheel', () => ({ kind: 'wheel' }))
  // Text and files can also come with no press, as from dictation or from another window.
  for (const type of ['input', 'drop']) window.addEventListener(type, report, { capture: true, passive: true })

  // A stuck Enter key, or a faulty spot of the screen over its button, must not dismiss the idle warning either.
  function keepFromWarning(event: Event) {
    if (!isWarning || lastPressCounted) return
    event.preventDefault()
    event.stopPropagation()
  }
  for (const type of ['keydown', 'click']) window.addEventListener(type, keepFromWarning, { capture: true })
}
