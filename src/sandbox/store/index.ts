import { randomBytes } from 'node:crypto'
import type { DatabaseSync } from 'node:sqlite'
import { z } from 'zod'
import { ANNOUNCEMENTS, RECOVERY_FAQS } from '../help/content'
import { atomically } from './database'
import * as records from './records'
import { rowsOf, table } from './table'

const DEFAULT_SETTINGS: records.Settings = {
  tokenLifetimeSeconds: 3600,
  refreshWindowSeconds: 14 * 24 * 3600,
  clockOffsetSeconds: 0,
  bookingDelaySeconds: 0,
  returnStyle: 'page',
}

/** Indexed, so that a list is answered from the index alone. */
const REQUEST_HEADING = `json_remove(body, '$.history')`

export type Store = ReturnType<typeof createStore>

/** `calendar` holds until a tester sets a date, and again after a reset. */
export function createStore(db: DatabaseSync, calendar?: records.Calendar) {
  db.exec(`CREATE TABLE IF NOT EXISTS counters (name TEXT PRIMARY KEY, last INTEGER NOT NULL);
           CREATE TABLE IF NOT EXISTS singles (name TEXT PRIMARY KEY, body TEXT NOT NULL);
           CREATE TABLE IF NOT EXISTS contents (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL)`)

  function single<T>(name: string, schema: z.ZodType<T>, initial: T) {
    const read = db.prepare('SELECT body FROM singles WHERE name = ?')
    return {
      get(): T {
        const row = read.get(name)
        return row ? schema.parse(JSON.parse(String(row.body))) : initial
      },
      set(value: T) {
        db.prepare('REPLACE INTO singles VALUES (?, ?)').run(name, JSON.stringify(value))
      },
    }
  }

  const tables = {
    accounts: table(db, 'accounts', records.account, 101),
    enrolments: table(db, 'enrolments', records.enrolment, 301),
    codes: table(db, 'codes', records.code),
    outbox: table(db, 'outbox', records.outboxMessage),
    addresses: table(db, 'addresses', records.address, 501),
    uploads: table(db, 'uploads', records.upload, 9001),
    submissions: table(db, 'submissions', records.submission, 4001),
    bills: table(db, 'bills', records.bill, 70_001),
    rolls: table(db, 'rolls', records.roll),
    cards: table(db, 'cards', records.card, 801),
    charges: table(db, 'charges', records.charge, 60_001),
    links: table(db, 'links', records.paymentLink),
    requests: table(db, 'requests', records.request, 1001),
    documents: table(db, 'documents', records.document, 20_001),
  }
  db.exec(`CREATE INDEX IF NOT EXISTS requests_headings ON requests (owner, ${REQUEST_HEADING})`)
  const settings = single('settings', records.settings, DEFAULT_SETTINGS)
  const secret = single('secret', z.string(), '')
  const revokeTokens = () => secret.set(randomBytes(32).toString('hex'))

  return {
    ...tables,
    /** An account's requests, without the histories that would make a long list slow. */
    requestHeadingsOf: rowsOf(
      db,
      `SELECT id, owner, ${REQUEST_HEADING} AS body FROM requests WHERE owner = ?`,
      records.requestHeading,
    ),
    settings,
    secret,
    revokeTokens,
    calendar: single<records.Calendar | undefined>('calendar', records.calendar, calendar),
    ownForms: single('ownForms', z.array(records.ownForm), []),
    faq: single('faq', z.array(records.faq), RECOVERY_FAQS),
    announcements: single('announcements', z.array(records.announcement), ANNOUNCEMENTS),
    ports: single('ports', records.ports, { api: 0, gateway: 0, bank: 0, portal: 0 }),
    /** The bytes of uploads, by the upload's id. */
    contents: {
      put(id: number, bytes: Uint8Array) {
        db.prepare('INSERT INTO contents VALUES (?, ?)').run(id, bytes)
      },
      get(id: number) {
        const bytes = db.prepare('SELECT bytes FROM contents WHERE id = ?').get(id)?.bytes
        return bytes instanceof Uint8Array ? Uint8Array.from(bytes) : undefined
      },
    },
    /** The sandbox's clock, in epoch milliseconds. */
    now: () => Date.now() + settings.get().clockOffsetSeconds * 1000,
    atomically: <T>(work: () => T) => atomically(db, work),
    /** Forgets everything but the ports. Ids start again, so the tokens that name them are revoked. */
    clear() {
      for (const name of [...Object.keys(tables), 'contents', 'counters']) db.exec(`DELETE FROM ${name}`)
      db.exec(`DELETE FROM singles WHERE name != 'ports'`)
      revokeTokens()
    },
  }
}
