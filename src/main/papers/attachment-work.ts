import type { AttachmentProgress } from '../../shared/contract/attachments'
import type { Watching } from './converter'
import { perVisit, type Visit } from '../visit/visit'

/** Something that is being done to a file while the person waits. It stops if they cancel, or the visit ends. */
export interface Work extends Watching {
  report(progress: AttachmentProgress): void
}

const waiting = perVisit((): { cancelling: AbortController; progress: AttachmentProgress } => ({
  cancelling: new AbortController(),
  progress: { stage: 'reading' },
}))

export function startWork(visit: Visit, first: AttachmentProgress = { stage: 'reading' }): Work {
  const state = waiting(visit)
  const report = (progress: AttachmentProgress) => void (state.progress = progress)
  report(first)
  return {
    signal: AbortSignal.any([visit.signal, state.cancelling.signal]),
    report,
    onProgress: (pages) => report({ stage: 'converting', pages }),
  }
}

export const progressOf = (visit: Visit) => waiting(visit).progress

export function cancelWork(visit: Visit) {
  const state = waiting(visit)
  state.cancelling.abort()
  state.cancelling = new AbortController()
}
