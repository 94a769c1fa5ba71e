// What a form asks, given the answers so far. The steps, the review and the payload are all made from this.
import type { Answers, Condition, Field, FormModel, Repeat, Section, Text } from './model'

/** The sections of a topic, or of one of its rows. Every field has a name of its own. */
export interface AskedRow {
  id: number
  sections: Section[]
}

export interface AskedTopic {
  name: string
  title: Text
  repeat?: Repeat
  /** A topic that does not repeat has exactly one. */
  rows: AskedRow[]
}

const FIRST_ROW = [0]

function rowOf(sections: Section[], id: number): AskedRow {
  const rename = (field: Field) => ({ ...field, name: `${field.name}r${id}` })
  return { id, sections: sections.map((section) => ({ ...section, fields: section.fields.map(rename) })) }
}

const allMayBeBlank = (sections: Section[]) =>
  sections.map((section) => ({ ...section, fields: section.fields.map((field) => ({ ...field, mayBeBlank: true })) }))

function branchValue(answer: string | boolean | undefined) {
  return typeof answer === 'boolean' ? String(Number(answer)) : (answer?.trim() ?? '')
}

export function askedTopics(form: FormModel, { values, rows, incomplete }: Answers): AskedTopic[] {
  // Holds only the answers to questions that are shown, so an old answer in a hidden branch cannot open another one.
  const answerAt = new Map<string, string>()
  const holds = (when: Condition | undefined) => !when || when.values.some((value) => value === answerAt.get(when.path))

  /** The backend's description and one of our blocks may have the same field. Only the first of them is shown. */
  function claim({ path, name }: Field) {
    const dotted = path.join('.')
    if (answerAt.has(dotted)) return false
    answerAt.set(dotted, branchValue(values[name]))
    return true
  }

  function openSection(section: Section): Section[] {
    const fields = holds(section.when) ? section.fields.filter(claim) : []
    return fields.length > 0 ? [{ ...section, fields }] : []
  }

  return form.topics.flatMap(({ name, title, when, repeat, sections: described }): AskedTopic[] => {
    if (!holds(when)) return []
    const sections = incomplete?.[name] ? allMayBeBlank(described) : described
    if (repeat) return [{ name, title, repeat, rows: (rows[name] ?? FIRST_ROW).map((id) => rowOf(sections, id)) }]
    const open = sections.flatMap(openSection)
    return open.length > 0 ? [{ name, title, rows: [{ id: 0, sections: open }] }] : []
  })
}

export const fieldsOf = ({ sections }: Pick<AskedRow, 'sections'>) => sections.flatMap(({ fields }) => fields)

export const fieldsIn = (topics: AskedTopic[]) => topics.flatMap(({ rows }) => rows.flatMap(fieldsOf))

/** The names of the fields that open and close the sections of a topic. No other answer changes what it shows. */
export function controllingNames(form: FormModel, topicName: string): string[] {
  const sections = form.topics.find(({ name }) => name === topicName)?.sections ?? []
  const paths = new Set(sections.map(({ when }) => when?.path))
  return fieldsOf({ sections })
    .filter(({ path }) => paths.has(path.join('.')))
    .map(({ name }) => name)
}
