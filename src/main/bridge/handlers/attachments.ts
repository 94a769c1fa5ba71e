import type { attachmentMethods } from '../../../shared/contract/attachments'
import { done, mapResult, ok } from '../../../shared/result'
import { convert } from '../../papers/converter'
import { cancelWork, progressOf } from '../../papers/attachment-work'
import { attach, attachedPaper, nameParts, paperOf, turnAttachment } from '../../papers/attachments'
import { holdDocument } from '../../papers/documents'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

export const attachmentHandlers = ({ converter }: Services): HandlersOf<typeof attachmentMethods> => ({
  'attachments.warmUp': (_input, { signal }) => convert(converter, 'warmUp', null, { signal }),
  'attachments.upload': (file, visit) => attach(converter, visit, () => ok(file)),
  'attachments.turn': ({ id }, visit) => turnAttachment(converter, visit, id),
  'attachments.join': async ({ ids, title }, visit) => {
    nameParts(visit, ids, title)
    return ids.length > 1 ? mapResult(await paperOf(converter, visit, ids), () => null) : done
  },

  'attachments.openJoined': async ({ ids, title }, visit) => {
    nameParts(visit, ids, title)
    const paper = await paperOf(converter, visit, ids)
    return paper.ok ? holdDocument(visit, paper.value) : paper
  },

  'attachments.open': async ({ id }, visit) => {
    const paper = attachedPaper(visit, id)
    if (!paper.ok) return paper
    const { name, bytes, standIn, facts } = paper.value
    const held = await holdDocument(visit, { name, bytes: standIn ?? bytes })
    return facts?.isXfaForm ? mapResult(held, (form) => ({ ...form, isXfaForm: true as const })) : held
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
