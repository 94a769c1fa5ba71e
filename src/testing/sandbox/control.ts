import type { Account, Person } from './data.js'
import type { Fault } from './faults.js'
import type { Charge, DemoOverview, NewDebt, OutboxMessage, ReceivedCall, Submission, Upload } from './records.js'
import type { Announcement, FaqEntry, NewCitizen, NewForm, OfficeAnswer, TaxCalendar } from './scene.js'
import type { SandboxSettings } from './settings.js'

/** An entry of `accounts`, or anything else with an `identifier`. */
type Taxpayer = Pick<Person, 'identifier'>

/** The sandbox's control API. A call that the sandbox refuses rejects. Lists come oldest first. */
export interface SandboxControl {
  /** What the demo banner shows. */
  demo: () => Promise<DemoOverview>
  /** The SMS and email that were sent. */
  outbox: () => Promise<OutboxMessage[]>
  /** The newest code or PIN, of all or of those sent `to` a national phone number or an email. */
  lastCode: (to?: string) => Promise<string | undefined>

  /** The calls received, those that met a fault too. */
  calls: (pathPrefix?: string) => Promise<ReceivedCall[]>
  clearCalls: () => Promise<unknown>

  forms: () => Promise<Submission[]>
  certificates: () => Promise<Submission[]>
  messages: () => Promise<Submission[]>
  tickets: () => Promise<Submission[]>
  /** The record of every file that was uploaded, whether or not anything was then filed with it. */
  uploads: () => Promise<Upload[]>
  /** The bytes received for a file record's `id`. */
  uploadedFile: (id: number) => Promise<Uint8Array>

  /** Every charge to a card, duplicates too. A declined payment is not a charge. */
  ledger: () => Promise<Charge[]>
  /** Moves request `id`, or all open ones, a step on, and books pending payments. `moved` counts both. */
  advance: (id?: number | string) => Promise<{ moved: number }>

  /** Adds a person or a company, and gives the account to sign in with. */
  addCitizen: (citizen?: NewCitizen) => Promise<Account & { companyName?: string }>
  /** The office answers a request, named by its id or its registration number. */
  answerRequest: (request: number | string, answer: OfficeAnswer) => Promise<unknown>
  /** Serves and accepts this form, in place of any other with its id. */
  addForm: (form: NewForm) => Promise<unknown>
  /** Replaces the frequent questions. */
  setFaq: (entries: FaqEntry[]) => Promise<unknown>
  /** Replaces the announcements. */
  setAnnouncements: (entries: Announcement[]) => Promise<unknown>
  /**
   * Puts the clock at noon on a date such as `2027-04-01`. From then on, discounts and late charges follow the clock.
   * Tokens follow it too, so call it before signing in.
   */
  setDate: (date: string, calendar?: TaxCalendar) => Promise<unknown>
  /** Moves the sandbox's clock on. A kiosk's `skipTime` does this too. */
  skipTime: (seconds: number) => Promise<unknown>

  addDebts: (who: Taxpayer, bills: NewDebt[]) => Promise<{ billIds: number[] }>
  /** Replaces the account's debts with those that it started with, under new ids. */
  restoreDebts: (who: Taxpayer) => Promise<{ billIds: number[] }>
  /** Adds past requests of mixed subjects and stages. */
  addRequests: (who: Taxpayer, count: number) => Promise<{ ids: number[] }>
  /** Adds a saved card. */
  addCard: (who: Taxpayer, options?: { declines?: boolean }) => Promise<{ id: number }>

  /** Changes the given settings, and returns them all. */
  settings: (changes?: Partial<SandboxSettings>) => Promise<SandboxSettings>
  /** Every token issued so far gets 401 and cannot be refreshed. */
  revokeTokens: () => Promise<unknown>
  /** Back to the first data and the default settings, with no faults, calls or valid tokens. */
  reset: () => Promise<unknown>

  /** Makes the calls that match misbehave. Where several faults match, the oldest applies. */
  fault: (fault: Fault) => Promise<unknown>
  clearFaults: () => Promise<unknown>
}

/** The kit ships with the sandbox that it talks to, so an answer is trusted to have the declared type. */
type Reply<Answer> = Omit<Response, 'json'> & { json: () => Promise<Answer & { error?: string }> }

const asJson = (document: NonNullable<OfficeAnswer['document']>) =>
  'bytes' in document ? { name: document.name, base64: Buffer.from(document.bytes).toString('base64') } : document

/** A client for the sandbox that listens at `url`. */
export function sandboxControl(url: string): SandboxControl {
  async function send<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const response: Reply<Answer> = await fetch(`${url}/sandbox/${path}`, {
      method,
      // A pooled connection would be dead after a restart of the sandbox.
      headers: { 'Content-Type': 'application/json', Connection: 'close' },
      body: JSON.stringify(body),
    })
    const answer = await response.json()
    if (!response.ok) throw new Error(`${method} /sandbox/${path}: ${answer.error}`)
    return answer
  }
  const get = <Answer>(path: string) => send<Answer>('GET', path)
  const post = <Answer>(path: string, body: object = {}) => send<Answer>('POST', path, body)
  const outbox = () => get<OutboxMessage[]>('outbox')

  return {
    demo: () => get('demo'),
    outbox,
    lastCode: async (to) => (await outbox()).findLast((message) => !to || message.to === to)?.code,

    calls: async (prefix = '/') => (await get<ReceivedCall[]>('calls')).filter(({ path }) => path.startsWith(prefix)),
    clearCalls: () => send('DELETE', 'calls'),

    forms: () => get('submissions/form'),
    certificates: () => get('submissions/certificate'),
    messages: () => get('submissions/message'),
    tickets: () => get('submissions/ticket'),
    uploads: () => get('uploads'),
    uploadedFile: async (id) => Buffer.from((await get<{ base64: string }>(`uploads/${id}`)).base64, 'base64'),

    ledger: () => get('ledger'),
    advance: (id) => post('advance', { id }),

    addCitizen: (citizen) => post('citizens', citizen),
    answerRequest: (request, { document, ...answer }) =>
      post('answers', { request, ...answer, document: document && asJson(document) }),
    addForm: (form) => post('forms', form),
    setFaq: (entries) => post('faq', { entries }),
    setAnnouncements: (entries) => post('announcements', { entries }),
    setDate: (date, calendar) => post('date', { date, ...calendar }),
    skipTime: (seconds) => post('skip-time', { seconds }),

    addDebts: (who, bills) => post('debts', { account: who.identifier, bills }),
    restoreDebts: (who) => post('debts/restore', { account: who.identifier }),
    addRequests: (who, count) => post('requests', { account: who.identifier, count }),
    addCard: (who, { declines = false } = {}) => post('cards', { account: who.identifier, declines }),

    settings: (changes) => post('settings', changes),
    revokeTokens: () => post('revoke-tokens'),
    reset: () => post('reset'),

    fault: (fault) => post('faults', fault),
    clearFaults: () => send('DELETE', 'faults'),
  }
}
