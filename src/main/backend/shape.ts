// Compares an answer with the shape that we assume. It names fields and types, and never a value.
import { isRecord } from '../../shared/is-record'
import type { FieldDifference, JsonType } from '../../shared/contract/staff'

export type Shape = { optional?: true } & (
  | { type: 'text' | 'number' | 'boolean' | 'id' | 'any' }
  | { type: 'list'; row: Shape }
  | { type: 'object'; fields: Record<string, Shape> }
)

export const text: Shape = { type: 'text' }
/** A number, or text that spells one. */
export const number: Shape = { type: 'number' }
export const boolean: Shape = { type: 'boolean' }
/** A number or any text. */
export const id: Shape = { type: 'id' }
/** Known to exist, and not read. */
export const ignored: Shape = { type: 'any', optional: true }
export const list = (row: Shape): Shape => ({ type: 'list', row })
export const object = (fields: Record<string, Shape>): Shape => ({ type: 'object', fields })
/** May be absent or null. */
export const optional = (shape: Shape): Shape => ({ ...shape, optional: true })

/** PHP sends a list with gaps in its keys as an object. */
export function rowsOf(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return Array.from<unknown>(value)
  return isRecord(value) && Object.keys(value).every((key) => /^\d+$/.test(key)) ? Object.values(value) : undefined
}

function typeOf(value: unknown): JsonType {
  if (value === null) return 'null'
  if (Array.isArray(value)) return 'list'
  if (typeof value === 'string') return 'text'
  if (typeof value === 'number') return 'number'
  return typeof value === 'boolean' ? 'boolean' : 'object'
}

function fits(value: unknown, type: Shape['type']) {
  if (type === 'list') return rowsOf(value) !== undefined
  if (type === 'id') return typeof value === 'string' || typeof value === 'number'
  if (type === 'number' && typeof value === 'string') return /^-?\d+(\.\d+)?$/.test(value)
  return typeOf(value) === type
}

/** An object may be keyed by data, such as a CNP or an email. Only what looks like a field's name is shown. */
export const safeName = (key: string) => (/^[a-z_]\w{0,59}$/i.test(key) && !/\d{3}/.test(key) ? key : '*')

export function compare(answer: unknown, assumed: Shape) {
  // Keyed by the difference's JSON, so that one that occurs in every row of a list is reported once.
  const differences = new Map<string, FieldDifference>()
  const listHasRows = new Map<string, boolean>()
  const note = (difference: FieldDifference) => void differences.set(JSON.stringify(difference), difference)

  function visit(value: unknown, shape: Shape, field: string): void {
    if (shape.type === 'any' || (shape.optional && (value === undefined || value === null))) return
    if (value === undefined) return note({ kind: 'missing', field })
    if (!fits(value, shape.type)) {
      return note({ kind: 'type', field, expected: shape.type === 'id' ? 'number' : shape.type, found: typeOf(value) })
    }
    if (shape.type === 'list') {
      const rows = rowsOf(value) ?? []
      listHasRows.set(field, rows.length > 0 || listHasRows.get(field) === true)
      for (const row of rows) visit(row, shape.row, `${field}[]`)
    } else if (shape.type === 'object' && isRecord(value)) {
      const inside = (name: string) => (field ? `${field}.${name}` : name)
      for (const [name, inner] of Object.entries(shape.fields)) visit(value[name], inner, inside(name))
      for (const name of Object.keys(value)) {
        if (!Object.hasOwn(shape.fields, name)) note({ kind: 'unknown', field: inside(safeName(name)) })
      }
    }
  }

  visit(answer, assumed, '')
  const emptyLists = [...listHasRows].filter(([, hasRows]) => !hasRows).map(([field]) => field)
  return { differences: [...differences.values()], emptyLists }
}
