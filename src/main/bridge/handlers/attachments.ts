import type { attachmentMethods } from '../../../shared/contract/attachments'
import { done, mapResult, ok } from '../../../shared/result'
import { convert } from '../../papers/converter'
import { cancelWork, progressOf } from '../../papers/attachment-work'
import { attach, attachedPaper, joinedPaper, turnAttachment } from '../../papers/attachments'
import { holdDocument } from '../../papers/documents'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

export const attachmentHandlers = ({ converter }: Services): HandlersOf<typeof attachmentMethods> => ({
  'attachments.upload': (file, visit) => attach(converter, visit, () => ok(file)),
  'attachments.turn': ({ id }, visit) => turnAttachment(converter, visit, id),
  'attachments.join': async ({ ids }, visit) => mapResult(await joinedPaper(converter, visit, ids), () => null),

  'attachments.open': ({ id }, visit) => {
    const paper = attachedPaper(visit, id)
    return paper.ok ? holdDocument(visit, paper.value) : paper
  },

  'attachments.thumbnail': ({ id }, visit) => {
    const paper = attachedPaper(visit, id)
    return paper.ok ? convert(converter, 'thumbnail', paper.value, { signal: visit.signal }) : paper
  },

  'attachments.progress': (_input, visit) => ok(progressOf(visit)),

  'attachments.cancel': (_input, visit) => {
    cancelWork(visit)
    return done
  },
})
