// Someone who left a form while it was being sent would not see it filed, and could come back and send it again.
// The wait overlay stops fingers and the mouse; this stops the keyboard.
import { useWaiting } from '../../platform/act'

function canBePressed(target: EventTarget | null) {
  if (!(target instanceof Element)) return false
  const { left, top, width, height } = target.getBoundingClientRect()
  return target.contains(document.elementFromPoint(left + width / 2, top + height / 2))
}

/** Returns the function that stops listening. */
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
  // A click with no `detail` was made with a key.
  hold('click', ({ detail, target }) => detail === 0 && !canBePressed(target))
  return () => stopped.abort()
}
