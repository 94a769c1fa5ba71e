import { askedTopics, fieldsIn, type AskedTopic } from './asked'
import type { Answers, Field, FormModel, Paper } from './model'
import type { Filing } from './payload'

export interface Dropped {
  /** Topics that had answers and are no longer asked at all. */
  topics: AskedTopic[]
  /** The answered fields that are no longer asked, in those topics and in others. */
  fields: Field[]
  /** The slots that belonged with a topic that has closed, and that hold files. */
  papers: Paper[]
}

/** What a filing would lose because its answers, which were `formerValues`, have changed. */
export function droppedSince(form: FormModel, formerValues: Answers['values'], filing: Filing<unknown>): Dropped {
  const before = askedTopics(form, { ...filing, values: formerValues })
  const after = askedTopics(form, filing)
  const stillAsked = new Set([...after, ...fieldsIn(after)].map(({ name }) => name))
  const closed = before.filter(({ name }) => !stillAsked.has(name))
  const isLost = ({ name }: Field) => !stillAsked.has(name) && Boolean(formerValues[name])
  const paperKeys = closed.flatMap(({ name }) => form.topics.find((topic) => topic.name === name)?.paperKeys ?? [])
  return {
    topics: closed.filter((topic) => fieldsIn([topic]).some(isLost)),
    fields: fieldsIn(before).filter(isLost),
    papers: form.papers.filter(({ key, name }) => paperKeys.includes(key) && filing.files[name]?.length),
  }
}
