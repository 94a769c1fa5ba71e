import { useEffect, useRef, useState, type RefObject } from 'react'
import { get, useFormContext, useFormState } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { Notice } from '../Notice'
import styles from './fields.module.css'

interface Entry {
  name: string
  label: string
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
  const { submitCount, errors } = useFormState()
  const [entries, setEntries] = useState<Entry[]>([])
  const summary = useRef<HTMLDivElement>(null)

  // Only a submit adds lines.
  useEffect(() => {
    const fields = [...(formElement.current?.querySelectorAll<HTMLElement>('[data-field]') ?? [])]
    setEntries(
      fields.flatMap((field) => {
        const { field: name = '' } = field.dataset
        return getFieldState(name).error ? [{ name, label: nameOf(field, fields) ?? '' }] : []
      }),
    )
  }, [submitCount, formElement, getFieldState, t])

  useEffect(() => {
    const box = summary.current
    if (!box) return
    box.focus()
    // A line goes when its field is mended, and the fields below must not then move while they are typed in.
    box.style.minHeight = `${box.offsetHeight}px`
    return () => void box.style.removeProperty('min-height')
  }, [entries])

  if (entries.length === 0) return null
  const lines = entries.flatMap(({ name, label }) => {
    const message: unknown = get(errors, `${name}.message`)
    return typeof message === 'string' ? [{ name, text: `${label}: ${message}` }] : []
  })
  return (
    <div ref={summary} tabIndex={-1}>
      {lines.length === 0 ? (
        <Notice tone="success">{t('checks.allMended')}</Notice>
      ) : (
        <Notice tone="error" title={t('common.errorSummary')}>
          <ul className={styles.summary}>
            {lines.map(({ name, text }) => (
              <li key={name}>
                <button type="button" onClick={() => setFocus(name)}>
                  {text}
                </button>
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </div>
  )
}
