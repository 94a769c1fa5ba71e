// A description says where each answer goes, but it comes from the backend, so each path is checked.
import { isRecord } from '../is-record'
import { blankGroups } from './blank-payload'

const MAX_DEPTH = 6
const PROTOTYPE_KEYS = ['__proto__', 'constructor', 'prototype']
/** Who files what, with which papers and declarations. */
const NOT_FOR_ANSWERS = ['idForm', 'subsemnatul', 'files', 'declar_propria_rasp', 'declar_acte', 'terms']
const GROUPS = Object.keys(blankGroups(''))

export const isSafeKey = (key: string) => /^[\p{L}\p{N}_ -]{1,100}$/u.test(key) && !PROTOTYPE_KEYS.includes(key)

/** Undefined for a path that reaches a prototype, a part that is not for answers, or a whole group. */
export function readPath(dotted: string): string[] | undefined {
  const path = dotted.replace(/^values\./, '').split('.', MAX_DEPTH + 1)
  const [root = ''] = path
  if (path.length > MAX_DEPTH || !path.every(isSafeKey) || NOT_FOR_ANSWERS.includes(root)) return undefined
  return path.length === 1 && GROUPS.includes(root) ? undefined : path
}

/** Writes along own properties only, making the objects on the way. */
export function writeAt(target: Record<string, unknown>, [key, ...rest]: string[], value: unknown) {
  if (key === undefined) return
  if (rest.length === 0) {
    target[key] = value
    return
  }
  const existing = Object.hasOwn(target, key) ? target[key] : undefined
  const inner = isRecord(existing) ? existing : {}
  target[key] = inner
  writeAt(inner, rest, value)
}
