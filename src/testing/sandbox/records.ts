// What the control API takes and gives. Times are epoch milliseconds on the sandbox's clock, and money is in bani.

export interface OutboxMessage {
  id: number
  channel: 'sms' | 'email'
  to: string
  text: string
  code: string
  sentAt: number
}

export interface DemoOverview {
  accounts: { label: string; identifier: string; email: string; password: string }[]
  /** Newest first. */
  messages: Pick<OutboxMessage, 'id' | 'to' | 'text' | 'sentAt'>[]
}

export interface ReceivedCall {
  method: string
  path: string
  query: Record<string, string | undefined>
  body: unknown
  /** Whether a token came with it. */
  bearer: boolean
}

export interface Submission {
  id: number
  /** The sender's CNP or CUI, or null for someone who was not signed in. */
  account: string | null
  payload: unknown
  requestId?: number
  receivedAt: number
}

export interface Upload {
  id: number
  /** The sender's CNP or CUI, or null for someone who was not signed in. */
  account: string | null
  original_name: string
  mime_type: string
  size: number
}

export interface Charge {
  id: number
  /** The payer's CNP or CUI. */
  account?: string
  kind: 'bills' | 'fine' | 'fee'
  billIds: number[]
  /** Under the backend's field names. */
  fine?: { tip_id: number; serie: string; numar: string; emitent: string; data: string; suma: number }
  feeTypeId?: number
  totalBani: number
  via: 'gateway' | 'savedCard'
  /** Whether the office's books show it yet. */
  booked: boolean
  chargedAt: number
}

export interface NewDebt {
  description: string
  /** 1 is taxes and fines, 2 is parking. */
  type?: 1 | 2
  priority?: number
  /** A tax on a building, land or a vehicle. After `setDate`, the sandbox computes its discount and late charges. */
  yearly?: boolean
  currentBani?: number
  arrearsBani?: number
  lateChargesBani?: number
  discountBani?: number
  plate?: string | null
  parking?: string | null
}
