// Tells a person's presses from those of a stuck key or a faulty spot on the touch screen. Such faults never stop, so
// counting them as activity would keep an account signed in for ever.

export type Press =
  { kind: 'key'; code: string; isAutoRepeat: boolean } | { kind: 'touch'; x: number; y: number } | { kind: 'wheel' }

/** A faulty spot wanders a little. Neighbouring keys of the on-screen keyboard are further apart than this. */
const SAME_SPOT_PX = 24
const MAX_TOUCHES_IN_A_ROW = 3
/**
 * How many recent keys or spots are remembered, since several faults can alternate. A person soon presses a new one.
 */
const REMEMBERED_SOURCES = 4
/** Enough to go through a long page with Tab alone. */
const MAX_PRESSES = 30
/** WCAG 2.2.1 asks that a time limit can be extended at least ten times. */
const MAX_ANSWERS = 20

function isSameSource(a: Press, b: Press) {
  if (a.kind === 'touch' && b.kind === 'touch') return Math.hypot(a.x - b.x, a.y - b.y) <= SAME_SPOT_PX
  if (a.kind === 'key' && b.kind === 'key') return a.code === b.code
  return a.kind === b.kind
}

const tally = (press: Press) => ({ press, presses: 0, answers: 0 })

/**
 * Gives the function that says whether a press shows that someone is there. Each key or spot counts only so many times
 * until a new one is used. Answers to the idle warning are counted apart: pressing its one button again is no fault.
 */
export function watchForPerson() {
  /** The least recently used first. */
  let sources: ReturnType<typeof tally>[] = []
  let inARow = 0

  return (press: Press, answersWarning = false): boolean => {
    if (press.kind === 'key' && press.isAutoRepeat) return false
    const known = sources.find((source) => isSameSource(source.press, press))
    const source = known ?? tally(press)
    if (source !== sources.at(-1)) inARow = 0
    const others = known ? sources.filter((other) => other !== known) : sources.map((other) => tally(other.press))
    sources = [...others, source].slice(-REMEMBERED_SOURCES)

    if (answersWarning) source.answers++
    else {
      source.presses++
      if (press.kind === 'touch') inARow++
    }
    return inARow <= MAX_TOUCHES_IN_A_ROW && source.presses <= MAX_PRESSES && source.answers <= MAX_ANSWERS
  }
}
