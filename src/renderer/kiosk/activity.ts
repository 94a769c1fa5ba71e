import { watchForPerson, type Press } from '../../shared/presence'
import type { Platform } from '../platform/platform'

const REPORT_INTERVAL_MS = 250
const REPORT_DEADLINE_MS = 50

/** Tells main's idle clock that someone is here. A nudged mouse, a stuck key and a faulty spot do not count. */
function createActivity({ call, on }: Platform) {
  const showsPerson = watchForPerson()
  /** Where the presses that did not count by themselves have led. */
  const places = new Set<unknown>()
  let isCounted = true
  let isWarning = false
  let reportedAtMs = -Infinity
  on('visit.idleWarning', () => (isWarning = true))
  on('visit.extended', () => (isWarning = false))

  const hasCounted = () => isCounted

  function report() {
    if (!isCounted || performance.now() - reportedAtMs < REPORT_INTERVAL_MS) return
    reportedAtMs = performance.now()
    // After the frame that answers the press, which would otherwise share the processor with main.
    requestIdleCallback(() => void call('visit.touch', {}), { timeout: REPORT_DEADLINE_MS })
  }

  return {
    /** Whether the last press showed a person. */
    hasCounted,
    isWarning: () => isWarning,
    report,
    notePress: (press: Press) => {
      isCounted = showsPerson(press, isWarning)
      if (isCounted) places.clear()
      report()
    },
    /** The same press over and over still counts while it leads somewhere new. A fault soon runs out of places. */
    noteArrival: (place: unknown) => {
      if (isCounted || isWarning || places.has(place)) return
      places.add(place)
      isCounted = true
      report()
    },
  }
}

const activities = new WeakMap<Platform, ReturnType<typeof createActivity>>()

/** The page's one judge of presses, which speech consults too. */
export function activityOf(platform: Platform) {
  const activity = activities.get(platform) ?? createActivity(platform)
  activities.set(platform, activity)
  return activity
}

export function reportActivity(platform: Platform) {
  const { notePress, noteArrival, report, hasCounted, isWarning } = activityOf(platform)
  function listen<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) {
    window.addEventListener(type, listener, { capture: true, passive: true })
  }
  listen('pointerdown', ({ clientX, clientY }) => notePress({ kind: 'touch', x: clientX, y: clientY }))
  listen('keydown', ({ code, repeat }) => notePress({ kind: 'key', code, isAutoRepeat: repeat }))
  listen('wheel', () => notePress({ kind: 'wheel' }))
  listen('scroll', ({ target }) => target instanceof Element && noteArrival(`${target.scrollLeft} ${target.scrollTop}`))
  // Text and files can also come with no press, as from dictation or from another window.
  listen('input', report)
  listen('drop', report)

  // A stuck Enter key, or a faulty spot of the screen over its button, must not dismiss the idle warning either.
  function keepFromWarning(event: Event) {
    if (!isWarning() || hasCounted()) return
    event.preventDefault()
    event.stopPropagation()
  }
  for (const type of ['keydown', 'click']) window.addEventListener(type, keepFromWarning, { capture: true })
}
