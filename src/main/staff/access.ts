import { perVisit } from '../visit/visit'

/** The PIN opens the panel for one visit, so logging out, idling and a crash all lock it again. */
export const staffAccess = perVisit(() => ({ granted: false }))
