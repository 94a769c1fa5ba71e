import type { Side } from '../../shared/contract/method'
import type { Farewell } from '../../shared/contract/speech'
import type { Speech } from '../devices/speech'
import { perVisit } from './visit'
import type { Visits } from './visits'

/** What each page wants said at the end of the visit. */
export const farewellsOf = perVisit((): Partial<Record<Side, Farewell | null>> => ({}))

export function sayFarewells(visits: Visits, speech: Speech) {
  visits.on('ended', (reason) => {
    const { citizen, portal } = farewellsOf(visits.current)
    const farewell = citizen ?? portal
    if (farewell) void speech.speak(farewell.texts[reason], farewell.manner)
  })
}
