import type { AuditLog } from '../base/audit-log'
import type { Converter } from '../papers/converter'
import type { Journal } from '../sending/journal'

export interface FilingParts {
  converter: Converter
  journal: Journal
  audit: AuditLog
}
