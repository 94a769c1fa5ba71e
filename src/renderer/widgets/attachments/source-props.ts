import type { Attachment } from '../../../shared/contract/attachments'

/** What the dialog of every source takes. */
export interface SourceProps {
  onAttached: (attachment: Attachment) => void
  onClose: () => void
}
