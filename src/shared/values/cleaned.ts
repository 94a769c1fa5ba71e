import type { Parsed } from './parsed'

/** The value to send: a right one, or one whose problem only warns. Undefined for a refused one. */
export const cleaned = <T>(parsed: Parsed<T>): T | undefined => (parsed.ok ? parsed.value : parsed.tolerated)
