import type { Attachment } from '../../../shared/contract/attachments'
import type { Failure } from '../../../shared/result'

/** What the dialog of every source takes. */
export interface SourceProps {
  /** For pages that are scanned or photographed: they are named after their paper. */
  fileName: string
  onAttached: (attachment: Attachment) => void
  /** The person has been told, and the dialog stays open. */
  onFailed: (fileName: string, failure: Failure) => void
  onClose: () => void
}
