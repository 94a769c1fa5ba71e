import { t } from 'i18next'
import { useEffect } from 'react'
import { useFormContext } from 'react-hook-form'
import { askedTopics, fieldsIn, fieldsOf } from '../../../shared/forms/asked'
import { impliedByPlace } from '../../../shared/forms/bucharest'
import { droppedSince, type Dropped } from '../../../shared/forms/dropped'
import type { Answers, Field, FormModel } from '../../../shared/forms/model'
import { confirmDiscard } from '../../platform/unsent-work'
import type { Draft } from './draft'
import { wordsOf } from './use-text'

function describe({ topics, fields, papers }: Dropped) {
  const say = wordsOf(t)
  const inTopics = new Set(fieldsIn(topics).map(({ name }) => name))
  const lost = [
    ...topics.map(({ title }) => say(title)),
    ...fields.filter(({ name }) => !inTopics.has(name)).map(({ label }) => say(label)),
    ...papers.map(({ label }) => t('checks.dropped.paper', { label })),
  ]
  return [t('checks.dropped.lead'), ...lost.map((line) => `• ${line}`)].join('\n')
}

/** Follows up each choice in a topic: fills in what it implies, and asks before it drops other answers. */
export function useConsequences(form: FormModel, topicName: string) {
  const { subscribe, getValues, setValue } = useFormContext<Draft>()
  useEffect(() => {
    let known = { ...getValues('values') }

    /** A change of ours, which is not followed up in its turn. */
    function put(name: string, value: Answers['values'][string]) {
      known[name] = value
      setValue(`values.${name}`, value)
    }

    async function confirmDropping({ name }: Field, former: Answers['values']) {
      const dropped = droppedSince(form, former, getValues())
      if (dropped.fields.length + dropped.papers.length === 0) return
      if (!(await confirmDiscard(describe(dropped)))) return put(name, former[name])
      for (const field of dropped.fields) put(field.name, field.kind === 'tick' ? false : '')
      for (const topic of dropped.topics) setValue(`rows.${topic.name}`, undefined)
      for (const paper of dropped.papers) setValue(`files.${paper.name}`, [])
    }

    function follow() {
      const [former, draft] = [known, getValues()]
      known = { ...draft.values }
      const rows = askedTopics(form, draft).find(({ name }) => name === topicName)?.rows ?? []
      for (const fields of rows.map(fieldsOf)) {
        const chosen = fields.find(
          ({ kind, name }) => ['choice', 'tick'].includes(kind) && known[name] !== former[name],
        )
        if (!chosen) continue
        void confirmDropping(chosen, former)
        for (const [name, value] of Object.entries(impliedByPlace(chosen, fields, known))) put(name, value)
      }
    }
    return subscribe({ formState: { values: true }, callback: follow })
  }, [form, topicName, subscribe, getValues, setValue])
}
