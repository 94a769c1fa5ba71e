// Puts sections and blocks in the order they are asked in. Whatever depends on an answer comes after its question.
import { BLOCKS } from './blocks'
import type { Condition, FormModel, Question, Section, Topic } from './model'

/** A topic that is being put together, with the dotted paths that it asks for. */
interface Gathering {
  topic: Topic<Question>
  paths: Set<string>
}

function gather({ topic, paths }: Gathering, section: Section<Question>) {
  topic.sections.push(section)
  for (const { path } of section.fields) paths.add(path.join('.'))
}

function startTopic({ heading, fields }: Section<Question>): Gathering {
  const gathering = { topic: { title: heading ?? { own: 'details' as const }, sections: [] }, paths: new Set<string>() }
  gather(gathering, { fields })
  return gathering
}

const askingFor = (gatherings: Gathering[], when: Condition | undefined) =>
  gatherings.findLast(({ paths }) => !when || paths.has(when.path))

/**
 * Adds each conditional section to the topic that asks the question it depends on. Returns the sections whose question
 * is not in the form, which are never shown.
 */
function placeBranches(gatherings: Gathering[], branches: Section<Question>[]): Section<Question>[] {
  const waiting = branches.filter((branch) => {
    const home = askingFor(gatherings, branch.when)
    if (home) gather(home, branch)
    return !home
  })
  // The question may itself be in a branch that is described further down.
  return waiting.length < branches.length ? placeBranches(gatherings, waiting) : waiting
}

function withNames(topics: Topic<Question>[]): FormModel['topics'] {
  let fieldCount = 0
  return topics.map((topic, at) => ({
    ...topic,
    name: `t${at}`,
    sections: topic.sections.map((section) => ({
      ...section,
      fields: section.fields.map((question) => ({ ...question, name: `f${fieldCount++}` })),
    })),
  }))
}

export function arrangeTopics(formId: number, sections: Section<Question>[]) {
  const gatherings = sections.filter(({ when }) => !when).map(startTopic)
  const branches = sections.filter(({ when }) => when)
  const unplaced = placeBranches(gatherings, branches).flatMap(({ fields }) => fields)

  const blocks = BLOCKS.filter((block) => (block.formId ?? formId) === formId)
  const described = gatherings.flatMap((gathering) => [
    gathering.topic,
    ...blocks.filter(({ when }) => when && askingFor(gatherings, when) === gathering),
  ])
  return { topics: withNames([...described, ...blocks.filter(({ when }) => !when)]), unplaced }
}
