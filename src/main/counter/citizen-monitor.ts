import type { Display, Rectangle } from 'electron'

type Monitor = Pick<Display, 'id' | 'bounds'>

const overlap = (a: Rectangle, b: Rectangle) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

/**
 * The clerk's monitor is the primary one, and the citizen's is the only other. A monitor that mirrors the clerk's will
 * not do, and of two others either could be facing the clerk.
 */
export function citizenMonitorOf(monitors: Monitor[], primary: Monitor): Rectangle | undefined {
  const [other, ...more] = monitors.filter(({ id }) => id !== primary.id)
  return other && more.length === 0 && !overlap(other.bounds, primary.bounds) ? other.bounds : undefined
}
