// Reads what `getFormInit` answers. No recorded answer exists, so any part may be missing, null or of another type.
import { isRecord } from '../is-record'
import { normalizeDiacritics } from '../text'
import { kindOfInput } from './known-keys'
import type { Control, FormModel, LeftOut, Option, Paper, Question, Section } from './model'
import { isSafeKey, readPath } from './payload-path'
import { arrangeTopics } from './topics'

/** Far beyond any real form, and small enough to arrange and draw at once. */
const MAX_SECTIONS = 500
const MAX_ITEMS = 2000

const DIRECTIVES = ['input-element', 'textarea-element', 'select-element']
/** The web portal never asks for these, even when the description has them, so the backend does not need them. */
const NEVER_ASKED = ['locuit', 'hybrid', 'electric', 'serie_motor', 'capacitate_cilindrica', 'masa_autorizata']

type Part = Record<string, unknown>

const text = (value: unknown) => (typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '')
const wording = (value: unknown) => normalizeDiacritics(text(value))
const isSet = (value: unknown) => value === true || ['1', 'true', 'required'].includes(text(value))

/** PHP sends a list with gaps in its keys as an object. */
const entries = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null ? Object.entries(value) : []

const parts = (value: unknown): Part[] =>
  entries(value)
    .map(([, item]) => item)
    .filter(isRecord)

function optionsOf(values: unknown): Option[] {
  const labels = new Map(parts(values).map(({ id, name }) => [text(id), wording(name) || text(id)]))
  // An option without an id is the "choose…" line of a list.
  labels.delete('')
  return [...labels].map(([value, label]) => ({ value, label }))
}

function controlOf(element: Part, key: string): Control {
  const inputType = text(element.type).toLowerCase()
  const options = optionsOf(element.values)
  const isChoice = element.directive === 'select-element' || inputType === 'radio'
  if (isChoice && options.length > 0) return { kind: 'choice', options }
  if (element.directive === 'textarea-element') return { kind: 'longText' }
  return { kind: inputType === 'checkbox' ? 'tick' : kindOfInput(key, inputType) }
}

/**
 * Where an answer goes in the payload: `section.key` for a select, and `ngModel` for any other element. If the usual
 * one is missing, the other is used.
 */
function pathOf({ directive, section, key, ngModel }: Part) {
  const byKey = text(key) && `${text(section) || 'informatii'}.${text(key)}`
  return readPath(directive === 'select-element' ? byKey || text(ngModel) : text(ngModel) || byKey)
}

const isAsked = (element: Part) => !NEVER_ASKED.includes(text(element.key) || (pathOf(element)?.at(-1) ?? ''))

function questionOf(element: Part): Question | LeftOut {
  const name = text(element.key) || text(element.ngModel)
  const directive = text(element.directive)
  if (!DIRECTIVES.includes(directive)) return { name, why: 'unknown-directive', directive }
  if (directive === 'select-element' && optionsOf(element.values).length === 0) return { name, why: 'no-options' }
  const path = pathOf(element)
  const key = path?.at(-1)
  if (!path || !key) return { name, why: 'unsafe-path' }
  const label = wording(element.placeholder) || key.replaceAll('_', ' ')
  return { ...controlOf(element, key), path, label, required: isSet(element.required) }
}

/** A plain section, or each sub-section of each branch of a conditional one. */
function sectionsOf(section: Part): Section<Part>[] {
  const heading = wording(section.headerInfo) || undefined
  const isConditional = section.customTemplate === 'subFormElements' || (!section.items && section.items_arr)
  if (!isConditional) return [{ heading, fields: parts(section.items) }]
  return entries(section.items_arr).flatMap(([value, branch]) =>
    parts(branch).map((inner, at) => ({
      heading: wording(inner.headerInfo) || (at === 0 ? heading : undefined),
      when: { path: `informatii.${text(section.keyCheck)}`, values: [value] },
      fields: parts(inner.items),
    })),
  )
}

function papersOf(slots: Part[]): Paper[] {
  const byKey = new Map(slots.map((slot) => [text(slot.name), slot]))
  return [...byKey].map(([key, slot], at) => ({
    name: `p${at}`,
    key,
    label: wording(slot.label) || key.replaceAll('_', ' '),
    required: isSet(slot.required),
  }))
}

/** Undefined when `data` is not a description at all. It never throws. */
export function readDescription(id: number, data: unknown): FormModel | undefined {
  if (!isRecord(data) || !('informatii' in data || 'documente' in data)) return undefined
  const described = parts(data.informatii).flatMap(sectionsOf)
  const slots = parts(data.documente)
  const itemCount = described.reduce((count, { fields }) => count + fields.length, slots.length)
  if (described.length > MAX_SECTIONS || itemCount > MAX_ITEMS) return undefined

  const read = described.map((section) => ({ ...section, fields: section.fields.filter(isAsked).map(questionOf) }))
  const sections = read
    .map((section) => ({ ...section, fields: section.fields.filter((field) => 'path' in field) }))
    .filter(({ fields }) => fields.length > 0)
  const { topics, unplaced } = arrangeTopics(id, sections)
  const slotName = ({ name }: Part) => text(name)
  const unsafeSlots = slots.map(slotName).filter((name) => !isSafeKey(name))
  const leftOut = [
    ...read.flatMap(({ fields }) => fields.filter((field) => 'why' in field)),
    ...unsafeSlots.map((name): LeftOut => ({ name, why: 'unsafe-path' })),
    ...unplaced.map(({ path }): LeftOut => ({ name: path.at(-1) ?? '', why: 'no-question' })),
  ]
  const papers = papersOf(slots.filter((slot) => isSafeKey(slotName(slot))))
  return { id, topics, papers, leftOut, refusedCount: leftOut.filter(({ why }) => why === 'unsafe-path').length }
}
