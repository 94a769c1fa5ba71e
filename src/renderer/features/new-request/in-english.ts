// The backend describes its forms in Romanian only. Only the words change here: names, paths and values stay.
import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import type { Field, FormModel, Text } from '../../../shared/forms/model'
import { foldForComparing } from '../../../shared/text'
import { FIELD_KEYS, PAPER_KEYS } from '../../i18n/en/form-keys'
import { FORM_TERMS } from '../../i18n/en/form-terms'

const terms = new Map(Object.entries(FORM_TERMS).map(([ro, en]) => [foldForComparing(ro), en]))
const fieldKeys = new Map(Object.entries(FIELD_KEYS))
const paperKeys = new Map(Object.entries(PAPER_KEYS))

/** A text that is not known stays as the office wrote it. */
const translated = (text: Text) => (typeof text === 'string' ? (terms.get(foldForComparing(text)) ?? text) : text)

/** The Romanian stays beside the English: the person's papers and the backend's refusals use it. */
function glossed(label: string, byKey: string | undefined) {
  const english = terms.get(foldForComparing(label)) ?? byKey
  return english && english !== label ? `${english} · ${label}` : label
}

function fieldInEnglish(field: Field): Field {
  const byKey = fieldKeys.get(field.path.at(-1) ?? '')
  const label = typeof field.label === 'string' ? glossed(field.label, byKey) : field.label
  if (field.kind !== 'choice') return { ...field, label }
  return { ...field, label, options: field.options.map((option) => ({ ...option, label: translated(option.label) })) }
}

export const inEnglish = (form: FormModel): FormModel => ({
  ...form,
  topics: form.topics.map((topic) => ({
    ...topic,
    title: translated(topic.title),
    sections: topic.sections.map((section) => ({
      ...section,
      heading: section.heading && translated(section.heading),
      fields: section.fields.map(fieldInEnglish),
    })),
  })),
  papers: form.papers.map((paper) => ({ ...paper, label: glossed(paper.label, paperKeys.get(paper.key)) })),
})

/** The form in the language on show. */
export function useWordedForm(form: FormModel) {
  const { language } = useTranslation().i18n
  return useMemo(() => (language === 'en' ? inEnglish(form) : form), [form, language])
}
