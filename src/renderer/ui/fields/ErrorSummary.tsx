import { useEffect, useRef, useState, type RefObject } from 'react'
import { useFormContext, useFormState } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { Notice } from '../Notice'
import styles from './fields.module.css'

interface Entry {
  name: string
  text: string
}

/** A label that several fields share comes after the name of its `data-group`, such as a co-owner's row. */
function nameOf(field: HTMLElement, fields: HTMLElement[]) {
  const { label } = field.dataset
  const group = field.closest<HTMLElement>('[data-group]')?.dataset.group
  const isShared = fields.some((other) => other !== field && other.dataset.label === label)
  return group && isShared ? `${group}, ${label}` : label
}

/** Lists what a refused submit found, in the order of the page, and takes the focus. Each line leads to its field. */
export function ErrorSummary({ formElement }: { formElement: RefObject<HTMLFormElement | null> }) {
  const { t } = useTranslation()
  const { getFieldState, setFocus } = useFormContext()
  const { submitCount } = useFormState()
  const [entries, setEntries] = useState<Entry[]>([])
  const summary = useRef<HTMLDivElement>(null)

  // It changes only on a submit: shrinking with each correction would move the fields while they are typed in.
  useEffect(() => {
    const fields = [...(formElement.current?.querySelectorAll<HTMLElement>('[data-field]') ?? [])]
    setEntries(
      fields.flatMap((field) => {
        const { field: name = '' } = field.dataset
        const message = getFieldState(name).error?.message
        return message ? [{ name, text: `${nameOf(field, fields)}: ${message}` }] : []
      }),
    )
  }, [submitCount, formElement, getFieldState, t])

  useEffect(() => summary.current?.focus(), [entries])

  if (entries.length === 0) return null
  return (
    <div ref={summary} tabIndex={-1}>
      <Notice tone="error" title={t('common.errorSummary')}>
        <ul className={styles.summary}>
          {entries.map(({ name, text }) => (
            <li key={name}>
              <button type="button" onClick={() => setFocus(name)}>
                {text}
              </button>
            </li>
          ))}
        </ul>
      </Notice>
    </div>
  )
}
