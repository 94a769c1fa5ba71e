// The wait overlay stops presses. These are the ways round it.
import { useWaiting } from '../../platform/act'

const FIRST_HISTORY_BUTTON = 3

function canBePressed(target: EventTarget | null) {
  if (!(target instanceof Element)) return false
  const { left, top, width, height } = target.getBoundingClientRect()
  return target.contains(document.elementFromPoint(left + width / 2, top + height / 2))
}

/** Returns the way to stop. */
export function holdInputWhileWaiting() {
  const stopped = new AbortController()
  function hold<Type extends keyof WindowEventMap>(type: Type, applies: (event: WindowEventMap[Type]) => boolean) {
    function listen(event: WindowEventMap[Type]) {
      if (useWaiting.getState().calls === 0 || !applies(event)) return
      event.preventDefault()
      event.stopPropagation()
    }
    window.addEventListener(type, listen, { capture: true, signal: stopped.signal })
  }

  // Enter would send a form without the file that is still on its way.
  hold('submit', () => true)
  // Someone who left a form while it was being sent would not see it filed, and could come back and send it again.
  hold('click', ({ detail, target }) => detail === 0 && !canBePressed(target))
  hold('mouseup', ({ button }) => button >= FIRST_HISTORY_BUTTON)
  return () => stopped.abort()
}
