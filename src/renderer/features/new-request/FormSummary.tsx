import { useTranslation } from 'react-i18next'
import type { FormDetails } from '../../../shared/contract/citizen-side'
import { askedTopics } from '../../../shared/forms/asked'
import { Card, Facts } from '../../ui/layout'
import { addressLine } from '../../widgets/address/address-line'
import { useWordedForm } from './in-english'
import { TopicAnswers } from './TopicAnswers'
import { useText } from './use-text'
import { useCatalogue } from '../../platform/catalogue'

/** A form as the citizen reads it on a counter's second display. */
export function FormSummary({ formId, form: described, answers, fileNames, home, office }: FormDetails) {
  const { t } = useTranslation()
  const { titleOf } = useCatalogue()
  const text = useText()
  const form = useWordedForm(described)
  const addresses = [
    { label: t('forms.applicant.home'), value: home && addressLine(home) },
    { label: t('forms.own.registeredOffice'), value: office && addressLine(office) },
  ]
  const papers = form.papers.map(({ name, label }) => ({
    label,
    value: fileNames[name]?.join('\n') || t('forms.review.notAttached'),
  }))
  return (
    <>
      <Card>
        <h2>{titleOf(formId)}</h2>
        <Facts facts={addresses} />
      </Card>
      {askedTopics(form, answers).map((topic) => (
        <Card key={topic.name}>
          <h2>{text(topic.title)}</h2>
          <TopicAnswers topic={topic} values={answers.values} />
        </Card>
      ))}
      {papers.length > 0 && (
        <Card>
          <h2>{t('forms.papers.title')}</h2>
          <Facts facts={papers} />
        </Card>
      )}
    </>
  )
}
