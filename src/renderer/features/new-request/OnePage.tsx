import { Button } from '@fluentui/react-components'
import type { ReactNode } from 'react'
import { useFormContext, useWatch } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { askedTopics, fieldsIn } from '../../../shared/forms/asked'
import type { FormModel } from '../../../shared/forms/model'
import { CLERK_KEYS } from '../../../shared/shortcuts'
import { Row, Stack } from '../../ui/layout'
import { ApplicantStep } from './ApplicantStep'
import type { Draft } from './draft'
import { PapersStep } from './PapersStep'
import { TopicStep } from './TopicStep'
import { useText } from './use-text'

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Stack data-group={title}>
      <h2>{title}</h2>
      {children}
    </Stack>
  )
}

function AllSteps({ form, asksApplicant }: Pick<Props, 'form' | 'asksApplicant'>) {
  const { t } = useTranslation()
  const text = useText()
  const { getValues } = useFormContext<Draft>()
  // An answer in one topic can add or drop another. The page is drawn again only when what is asked changes.
  useWatch({
    compute: (draft: Draft) => fieldsIn(askedTopics(form, draft)).map(({ name, required }) => [name, required]),
  })
  return (
    <>
      {asksApplicant && (
        <Part title={t('forms.applicant.title')}>
          <ApplicantStep />
        </Part>
      )}
      {askedTopics(form, getValues()).map(({ name, title }) => (
        <Part key={name} title={text(title)}>
          <TopicStep form={form} name={name} />
        </Part>
      ))}
      {form.papers.length > 0 && (
        <Part title={t('forms.papers.title')}>
          <PapersStep papers={form.papers} />
        </Part>
      )}
    </>
  )
}

interface Props {
  form: FormModel
  asksApplicant: boolean
  isOn: boolean
  onSwitch: (draft: Draft) => void
}

/** A clerk's switch and, while it is on, every step before the review. They are the same steps, with the same checks. */
export default function OnePage({ isOn, onSwitch, ...steps }: Props) {
  const { t } = useTranslation()
  const { getValues } = useFormContext<Draft>()
  return (
    <>
      <Row>
        <Button aria-keyshortcuts={CLERK_KEYS.onePage} onClick={() => onSwitch(getValues())}>
          {t(isOn ? 'desk.stepByStep' : 'desk.onePage')} (Ctrl+O)
        </Button>
      </Row>
      {isOn && <AllSteps {...steps} />}
    </>
  )
}
