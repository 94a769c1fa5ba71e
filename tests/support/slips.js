import { heldDocument } from '../../src/main/papers/documents.ts'
import { pdfText } from './cups.js'

/** What a slip that `startMain`'s visit holds says, in reading order and with single spaces. */
export const slipText = (main, { id }) =>
  pdfText(heldDocument(main.visits.current, id).value.bytes).replace(/\s+/g, ' ').trim()
