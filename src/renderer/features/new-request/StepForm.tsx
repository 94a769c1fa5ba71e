import { Button } from '@fluentui/react-components'
import { ArrowLeftRegular } from '@fluentui/react-icons'
import { useEffect, type ReactNode } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { Form } from '../../ui/fields/Form'
import { Row } from '../../ui/layout'
import { keptDrafts, type Draft } from './draft'
import styles from './new-request.module.css'

interface Props {
  copyId: string
  draft: Draft
  submitLabel: string
  onSubmit: (draft: Draft) => unknown
  onBack: (draft: Draft) => void
  children: ReactNode
}

/** Each step is a form of its own over the whole draft: it checks only the fields on show, and passes on the rest. */
export function StepForm({ copyId, draft, submitLabel, onSubmit, onBack, children }: Props) {
  const { t } = useTranslation()
  const form = useForm<Draft>({ defaultValues: draft, mode: 'onTouched' })
  useEffect(() => () => void keptDrafts.set(copyId, form.getValues()), [copyId, form])

  return (
    <Form form={form} onSubmit={onSubmit}>
      {children}
      <Row className={styles.actions}>
        <Button icon={<ArrowLeftRegular />} onClick={() => onBack(form.getValues())}>
          {t('common.back')}
        </Button>
        <Button type="submit" appearance="primary">
          {submitLabel}
        </Button>
      </Row>
    </Form>
  )
}
