import type { DatabaseSync } from 'node:sqlite'
import type { z } from 'zod'

/** `owner` is an account's id, or `NOBODY`. */
export type Row<T> = T & { id: number; owner: number }
export const NOBODY = 0

/** Prepares a query whose columns are `id`, `owner` and a JSON `body`. */
export function rowsOf<T extends object>(db: DatabaseSync, sql: string, schema: z.ZodType<T>) {
  const select = db.prepare(sql)
  return (...values: number[]): Row<T>[] =>
    select
      .all(...values)
      .map(({ id, owner, body }) =>
        Object.assign(schema.parse(JSON.parse(String(body))), { id: Number(id), owner: Number(owner) }),
      )
}

/** A table of JSON documents. Lists come oldest first. */
export function table<T extends object>(db: DatabaseSync, name: string, schema: z.ZodType<T>, firstId = 1) {
  db.exec(`CREATE TABLE IF NOT EXISTS ${name} (id INTEGER PRIMARY KEY, owner INTEGER NOT NULL, body TEXT NOT NULL);
           CREATE INDEX IF NOT EXISTS ${name}_owner ON ${name} (owner)`)
  const insert = db.prepare(`INSERT INTO ${name} (id, owner, body) VALUES (?, ?, ?)`)
  const replace = db.prepare(`UPDATE ${name} SET body = ? WHERE id = ?`)
  const remove = db.prepare(`DELETE FROM ${name} WHERE id = ?`)
  // An id is never given out twice: a stale one must not come to mean another record.
  const nextId = db.prepare(
    `INSERT INTO counters VALUES ('${name}', ${firstId}) ON CONFLICT DO UPDATE SET last = last + 1 RETURNING last`,
  )

  const query = (where: string) => rowsOf(db, `SELECT id, owner, body FROM ${name} WHERE ${where} ORDER BY id`, schema)
  const [every, byId, byOwner] = [query('1'), query('id = ?'), query('owner = ?')]
  const get = (id: number) => byId(id).at(0)

  return {
    get,
    all: () => every(),
    ownedBy: (owner: number) => byOwner(owner),
    /** Someone else's record looks exactly like one that does not exist. */
    getOwned: (owner: number, id: number) => byId(id).find((row) => row.owner === owner),
    add(owner: number, value: T): Row<T> {
      const id = Number(nextId.get()?.last)
      insert.run(id, owner, JSON.stringify(value))
      return { ...value, id, owner }
    },
    update(id: number, changes: Partial<T>) {
      replace.run(JSON.stringify({ ...get(id), ...changes }), id)
    },
    remove(id: number) {
      remove.run(id)
    },
  }
}
