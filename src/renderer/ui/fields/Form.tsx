import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react'
import { FormProvider, type FieldValues, type UseFormReturn } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { DoubtDialog, DoubtFinders, unconfirmedAnswers, type UnlikelyAnswer } from './doubts'
import { ErrorSummary } from './ErrorSummary'
import styles from './fields.module.css'
import { MendErrors } from './MendErrors'
import { SendCountContext } from './send-count'

interface Props<Values extends FieldValues> {
  form: UseFormReturn<Values>
  /** Gets the text as typed. The gate cleans what the contract declares `typed`. */
  onSubmit: (values: Values) => unknown
  onInvalid?: () => void
  /** Short forms do without the error summary: the first wrong field takes the focus. */
  short?: boolean
  /** For a submit button outside the form, such as at the foot of a dialog. */
  id?: string
  children: ReactNode
}

export function Form<Values extends FieldValues>({ form, onSubmit, onInvalid, short, id, children }: Props<Values>) {
  const element = useRef<HTMLFormElement>(null)
  const submitting = useRef(false)
  const [sendCount, setSendCount] = useState(0)
  const [finders] = useState(() => new Map<string, () => UnlikelyAnswer | undefined>())
  const [unlikely, setUnlikely] = useState<UnlikelyAnswer[]>([])
  const { language } = useTranslation().i18n

  // Messages are kept as text, so those on show are made again in the new language.
  const shownLanguage = useRef(language)
  useEffect(() => {
    if (shownLanguage.current !== language && Object.keys(form.formState.errors).length > 0) void form.trigger()
    shownLanguage.current = language
  }, [language, form])

  async function send(values: Values) {
    const toConfirm = unconfirmedAnswers(finders)
    if (toConfirm.length > 0) return setUnlikely(toConfirm)
    await onSubmit(values)
    setSendCount((count) => count + 1)
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault()
    // React passes a dialog's events up to the form that opened it.
    event.stopPropagation()
    checkAndSend()
  }

  function checkAndSend() {
    if (submitting.current) return
    submitting.current = true
    void form
      .handleSubmit(send, onInvalid)()
      .finally(() => (submitting.current = false))
  }

  function confirm() {
    setUnlikely([])
    checkAndSend()
  }

  function correct() {
    setUnlikely([])
    const field = element.current?.elements.namedItem(unlikely[0]?.name ?? '')
    // The form is inert until the dialog has gone.
    if (field instanceof HTMLElement) requestAnimationFrame(() => field.focus())
  }

  return (
    <FormProvider {...form}>
      <form ref={element} id={id} className={styles.form} noValidate autoComplete="off" onSubmit={submit}>
        {!short && <ErrorSummary formElement={element} />}
        <DoubtFinders value={finders}>
          <SendCountContext value={sendCount}>{children}</SendCountContext>
        </DoubtFinders>
      </form>
      <MendErrors />
      {unlikely.length > 0 && <DoubtDialog answers={unlikely} onConfirm={confirm} onCorrect={correct} />}
    </FormProvider>
  )
}
