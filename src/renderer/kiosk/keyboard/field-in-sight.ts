import type { TextControl } from '../../ui/pressable'
import { betweenPresses } from '../../ui/steady-layout'

/** Keeps a field, with its label and message, in what the keyboard leaves of the screen. Returns the function that stops it. */
export function keepInSight(field: TextControl) {
  const frame = field.closest('[data-field]') ?? field
  const area = field.closest('[data-scroll-area]')

  function reveal() {
    if (document.activeElement !== field) return
    // Where not all of it fits, the label gives way to the message, and the message to the field.
    for (const part of [frame, frame.lastElementChild, field]) part?.scrollIntoView({ block: 'nearest' })
  }

  const observer = new ResizeObserver(() => betweenPresses(reveal))
  observer.observe(frame)
  if (area) observer.observe(area)
  return () => observer.disconnect()
}
