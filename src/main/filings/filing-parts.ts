import type { AuditLog } from '../base/audit-log'
import type { Converter } from '../papers/converter'
import type { Journal } from '../sending/journal'
import type { TerminalConfig } from '../config/schema'

export interface FilingParts {
  config: TerminalConfig
  converter: Converter
  journal: Journal
  audit: AuditLog
}
