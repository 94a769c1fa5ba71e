// Turns fingers on the glass into the gestures of a phone's screen reader. A mouse is one finger.

/** A finger that has stayed this long is exploring. One that is moving may still be a slow swipe. */
const DWELL_MS = 250
const SWIPE_MS = 500
const STILL_PX = 30
const SWIPE_PX = 50
/** From the end of one tap to the start of the next. */
const DOUBLE_TAP_MS = 450

export type Direction = 'left' | 'right' | 'up' | 'down'

export interface Point {
  x: number
  y: number
}

export interface Gestures {
  /** Any gesture begins with this. */
  touch(): void
  explore(at: Point): void
  /** The finger that was exploring has lifted. */
  lift(at: Point): void
  /** A busy page got the events late, and what was taken for exploring was part of a quick gesture. */
  takeBack(): void
  doubleTap(): void
  swipe(direction: Direction, fingers: number): void
}

type Contact = Pick<PointerEvent, 'type' | 'pointerId' | 'timeStamp' | 'x' | 'y'>

interface Stroke {
  /** The first finger, whose path decides. */
  pointerId: number
  from: Point
  at: Point
  sinceMs: number
  fingers: number
  isSecondTap: boolean
  isExploring: boolean
}

const lengthOf = ({ from, at }: Stroke) => Math.hypot(at.x - from.x, at.y - from.y)

function directionOf({ from, at }: Stroke): Direction {
  if (Math.abs(at.x - from.x) > Math.abs(at.y - from.y)) return at.x > from.x ? 'right' : 'left'
  return at.y > from.y ? 'down' : 'up'
}

/** Gives the listener for pointer events. */
export function recogniseGestures(on: Gestures) {
  const down = new Set<number>()
  let stroke: Stroke | undefined
  let tappedAtMs = -Infinity
  let timer: ReturnType<typeof setTimeout> | undefined

  function explore(held: Stroke) {
    held.isExploring = true
    on.explore(held.at)
  }

  function begin({ pointerId, timeStamp, x, y }: Contact) {
    clearTimeout(timer)
    down.add(pointerId)
    if (stroke) return void stroke.fingers++
    const isSecondTap = timeStamp - tappedAtMs <= DOUBLE_TAP_MS
    const at = { x, y }
    const held: Stroke = { pointerId, from: at, at, sinceMs: timeStamp, fingers: 1, isSecondTap, isExploring: false }
    stroke = held
    tappedAtMs = -Infinity
    if (isSecondTap) on.takeBack()
    on.touch()
    timer = setTimeout(() => {
      if (lengthOf(held) < STILL_PX && !isSecondTap) explore(held)
      else timer = setTimeout(explore, SWIPE_MS - DWELL_MS, held)
    }, DWELL_MS)
  }

  function finish(ended: Stroke, atMs: number) {
    const { fingers, at, isExploring, isSecondTap } = ended
    if (isExploring && atMs - ended.sinceMs >= DWELL_MS) return fingers === 1 ? on.lift(at) : undefined
    on.takeBack()
    if (lengthOf(ended) >= SWIPE_PX) return on.swipe(directionOf(ended), fingers)
    if (fingers > 1) return
    if (isSecondTap) return on.doubleTap()
    // The first half of a double tap must not choose another item, so a single tap waits.
    tappedAtMs = atMs
    timer = setTimeout(() => on.explore(at), DOUBLE_TAP_MS)
  }

  return (contact: Contact) => {
    const { type, pointerId, x, y } = contact
    if (type === 'pointerdown') return begin(contact)
    if (!stroke || !down.has(pointerId)) return
    if (pointerId === stroke.pointerId && type !== 'pointercancel') stroke.at = { x, y }
    if (type === 'pointermove') return stroke.isExploring && stroke.fingers === 1 ? on.explore(stroke.at) : undefined
    down.delete(pointerId)
    if (down.size > 0) return
    const ended = stroke
    stroke = undefined
    clearTimeout(timer)
    if (type === 'pointerup') finish(ended, contact.timeStamp)
  }
}
