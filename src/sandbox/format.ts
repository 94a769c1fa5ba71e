export const DAY_MS = 24 * 3600 * 1000

// Swedish happens to write dates as the backend's database does. Made on first use, since it is slow to make.
let officeClock: Intl.DateTimeFormat | undefined

function askOffsetMs(epochMs: number) {
  officeClock ??= new Intl.DateTimeFormat('sv', {
    timeZone: 'Europe/Bucharest',
    dateStyle: 'short',
    timeStyle: 'medium',
  })
  return Date.parse(`${officeClock.format(epochMs)}Z`) - Math.floor(epochMs / 1000) * 1000
}

const offsetsAtMidnight = new Map<number, number>()

function offsetAtMidnightMs(dayNumber: number) {
  const offsetMs = offsetsAtMidnight.get(dayNumber) ?? askOffsetMs(dayNumber * DAY_MS)
  offsetsAtMidnight.set(dayNumber, offsetMs)
  return offsetMs
}

const twoDigits = (value: number) => (value < 10 ? `0${value}` : value)

/** `2026-03-31 14:05:09`, in the office's time zone. */
export function timestamp(epochMs: number): string {
  const dayNumber = Math.floor(epochMs / DAY_MS)
  const usualMs = offsetAtMidnightMs(dayNumber)
  // `Intl` is too slow to call for each row of a long list, so that is done only on days when the clocks change.
  const offsetMs = usualMs === offsetAtMidnightMs(dayNumber + 1) ? usualMs : askOffsetMs(epochMs)
  const wall = new Date(epochMs + offsetMs)
  const date = `${wall.getUTCFullYear()}-${twoDigits(wall.getUTCMonth() + 1)}-${twoDigits(wall.getUTCDate())}`
  return `${date} ${twoDigits(wall.getUTCHours())}:${twoDigits(wall.getUTCMinutes())}:${twoDigits(wall.getUTCSeconds())}`
}

/** Noon on `2026-03-31` in the office's time zone, which leaves a test hours before the date changes. */
export function officeNoon(date: string): number {
  const utcNoon = Date.parse(`${date}T12:00:00Z`)
  return utcNoon - askOffsetMs(utcNoon)
}

/** `31.03.2026` */
export const day = (epochMs: number) => timestamp(epochMs).slice(0, 10).split('-').reverse().join('.')

export const toLei = (bani: number) => bani / 100
export const toBani = (lei: number) => Math.round(lei * 100)

/** `1.234,56 lei` */
export const money = (bani: number) =>
  `${toLei(bani)
    .toFixed(2)
    .replace('.', ',')
    .replace(/\B(?=(\d{3})+,)/g, '.')} lei`

export const maskedPhone = (phone: string) => phone.slice(0, 2) + phone.slice(-3).padStart(phone.length - 2, '*')
