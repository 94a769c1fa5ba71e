import { Button } from '@fluentui/react-components'
import { useId, type ReactNode } from 'react'
import type { FieldValues, UseFormReturn } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { Form } from './fields/Form'
import { Modal } from './Modal'
import { useCarefulClose } from './use-careful-close'

interface Props<Values extends FieldValues> {
  title: string
  submitLabel: string
  form: UseFormReturn<Values>
  onSubmit: (values: Values) => unknown
  onClose: () => void
  children: ReactNode
}

/** A dialog that is one short form, with its two buttons at the foot. */
export function FormDialog<Values extends FieldValues>(props: Props<Values>) {
  const { title, submitLabel, form, onSubmit, onClose, children } = props
  const { t } = useTranslation()
  const formId = useId()
  const { close, question } = useCarefulClose(form.formState.isDirty, onClose)
  const actions = (
    <>
      <Button onClick={close}>{t('common.cancel')}</Button>
      <Button appearance="primary" type="submit" form={formId}>
        {submitLabel}
      </Button>
    </>
  )
  return (
    <Modal size="medium" title={title} actions={actions} onDismiss={close}>
      <Form short form={form} id={formId} onSubmit={onSubmit}>
        {children}
      </Form>
      {question}
    </Modal>
  )
}
