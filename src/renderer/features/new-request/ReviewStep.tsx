import { Button } from '@fluentui/react-components'
import { EditRegular } from '@fluentui/react-icons'
import type { ReactNode } from 'react'
import { useFormContext } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { askedTopics } from '../../../shared/forms/asked'
import type { FormModel } from '../../../shared/forms/model'
import { missingPapers } from '../../../shared/forms/payload'
import { useRead } from '../../platform/reads'
import { addressLine } from '../../widgets/address/address-line'
import { Card, Facts, Row } from '../../ui/layout'
import { NoSlipNotice } from '../../widgets/documents/NoSlipNotice'
import { DeclarationFields } from '../../widgets/fields/consent-fields'
import { AnswerWarnings } from './AnswerWarnings'
import { ApplicantFacts } from './ApplicantStep'
import type { Draft } from './draft'
import { MissingPapers } from './MissingPapers'
import styles from './new-request.module.css'
import { TopicAnswers } from './TopicAnswers'
import { useText } from './use-text'

interface Props {
  form: FormModel
  draft: Draft
  onChange: (stepName: string, draft: Draft) => void
}

function Part({ title, onChange, children }: { title: string; onChange: () => void; children: ReactNode }) {
  const { t } = useTranslation()
  return (
    <Card className={styles.part}>
      <Row className={styles.spread}>
        <h2>{title}</h2>
        <Button icon={<EditRegular />} aria-label={t('forms.review.changeNamed', { title })} onClick={onChange}>
          {t('forms.review.change')}
        </Button>
      </Row>
      {children}
    </Card>
  )
}

export function ReviewStep({ form, draft, onChange }: Props) {
  const { t } = useTranslation()
  const text = useText()
  const { getValues } = useFormContext<Draft>()
  const change = (stepName: string) => () => onChange(stepName, getValues())

  const topics = askedTopics(form, draft)

  const addresses = useRead('addresses.list', {}, { staleTime: Infinity }).data
  function addressOf(addressId: string) {
    const address = addresses?.find(({ id }) => id === addressId)
    return address && addressLine(address)
  }
  const addressFacts = [
    { label: t('forms.applicant.home'), value: addressOf(draft.homeAddressId) },
    { label: t('forms.own.registeredOffice'), value: addressOf(draft.officeAddressId) },
  ]
  const paperFacts = form.papers.map(({ name, label }) => ({
    label,
    value: draft.files[name]?.map((file) => file.name).join('\n') || t('forms.review.notAttached'),
  }))

  return (
    <>
      <Part title={t('forms.applicant.title')} onChange={change('applicant')}>
        <ApplicantFacts more={addressFacts} />
      </Part>
      {topics.map((topic) => (
        <Part key={topic.name} title={text(topic.title)} onChange={change(topic.name)}>
          <TopicAnswers topic={topic} values={draft.values} />
          <AnswerWarnings topic={topic} topics={topics} values={draft.values} />
        </Part>
      ))}
      {paperFacts.length > 0 && (
        <Part title={t('forms.papers.title')} onChange={change('papers')}>
          <Facts facts={paperFacts} />
          <MissingPapers papers={missingPapers(form, draft.files)} when="before" />
        </Part>
      )}
      <NoSlipNotice before="filing" />
      <DeclarationFields />
    </>
  )
}
