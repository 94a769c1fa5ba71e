import { useEffect, type ReactNode } from 'react'
import { useForm } from 'react-hook-form'
import { keepDraft } from '../../platform/drafts'
import { noteUnsentDraft } from '../../platform/unsent-work'
import { Form } from '../../ui/fields/Form'
import { StepButtons } from '../../ui/StepButtons'
import { noteChangedDraft } from '../../widgets/requests/lost-answer'
import { isBegun, type Draft } from './draft'

interface Props {
  openingId: string
  /** Where a lost answer to this form is remembered. */
  lostPlace: string
  draft: Draft
  submitLabel: string
  /** Marks what is missing or wrong as soon as the step opens. */
  checksAtOnce?: boolean
  onSubmit: (draft: Draft) => unknown
  onBack: (draft: Draft) => void
  children: ReactNode
}

/** Each step is a form of its own over the whole draft: it checks only the fields on show, and passes on the rest. */
export function StepForm({
  openingId,
  lostPlace,
  draft,
  submitLabel,
  checksAtOnce,
  onSubmit,
  onBack,
  children,
}: Props) {
  const form = useForm<Draft>({ defaultValues: draft, mode: 'onTouched' })
  useEffect(() => () => keepDraft(`form ${openingId}`, form.getValues()), [openingId, form])
  useEffect(() => {
    const note = () => noteUnsentDraft(openingId, isBegun(form.getValues()))
    note()
    return form.subscribe({
      formState: { values: true },
      callback() {
        note()
        noteChangedDraft(lostPlace)
      },
    })
  }, [openingId, lostPlace, form])
  useEffect(() => void (checksAtOnce && form.handleSubmit(() => undefined)()), [checksAtOnce, form])

  return (
    <Form form={form} onSubmit={onSubmit}>
      {children}
      <StepButtons label={submitLabel} onBack={() => onBack(form.getValues())} />
    </Form>
  )
}
