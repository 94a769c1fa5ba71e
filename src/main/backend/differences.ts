// Words what zod finds wrong with an answer. It names fields and types, and never a value.
import type { z } from 'zod'
import type { FieldDifference, JsonType } from '../../shared/contract/staff'
import { isRecord } from '../../shared/is-record'

const TYPE_NAMES: Record<string, JsonType> = { string: 'text', number: 'number', boolean: 'boolean', array: 'list' }

const typeOf = (value: unknown) =>
  value === null ? 'null' : (TYPE_NAMES[Array.isArray(value) ? 'array' : typeof value] ?? 'object')

/** An object may be keyed by data, such as a CNP or an email. Only what looks like a field's name is shown. */
export const safeName = (key: string) => (/^[a-z_]\w{0,59}$/i.test(key) && !/\d{3}/.test(key) ? key : '*')

/** `data[].name`: all the rows of a list share one name. */
const fieldAt = (path: PropertyKey[]) =>
  path.map((key, at) => (typeof key === 'string' ? `${at > 0 ? '.' : ''}${key}` : '[]')).join('')

/** Whether the list at `path` has a row, in any row of the lists that hold it. */
function hasRows(value: unknown, [key, ...rest]: PropertyKey[]): boolean {
  if (typeof key === 'string') return isRecord(value) && hasRows(value[key], rest)
  return Object.values(value ?? []).some((row) => key === undefined || hasRows(row, rest))
}

function differencesIn(issue: z.core.$ZodIssue): FieldDifference[] {
  const { path, input } = issue
  if (issue.code === 'too_small') return []
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ kind: 'unknown', field: fieldAt([...path, safeName(key)]) }))
  }
  if (input === undefined) return [{ kind: 'missing', field: fieldAt(path) }]
  // Only numbers and ids have more than one spelling, and so fail with another code.
  const expected = issue.code === 'invalid_type' ? (TYPE_NAMES[issue.expected] ?? 'object') : 'number'
  return [{ kind: 'type', field: fieldAt(path), expected, found: typeOf(input) }]
}

export function compare(answer: unknown, assumed: z.ZodType) {
  const issues = assumed.safeParse(answer, { reportInput: true }).error?.issues ?? []
  // One that occurs in every row of a list is reported once.
  const differences = new Map(issues.flatMap(differencesIn).map((one) => [JSON.stringify(one), one]))
  const empty = issues.filter(({ code, input }) => code === 'too_small' && Array.isArray(input))
  const emptyLists = [...new Map(empty.map(({ path }) => [fieldAt(path), path]))]
    .filter(([, path]) => !hasRows(answer, path))
    .map(([field]) => field)
  return { differences: [...differences.values()], emptyLists }
}
