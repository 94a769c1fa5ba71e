import { useId, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { classes } from '../classes'
import styles from './fields.module.css'

/** What every field takes. Fields live inside a `Form`, and are required unless marked `optional`. */
export interface FieldProps {
  name: string
  label: string
  hint?: string
  optional?: boolean
  /** Lifts the need for an answer without changing the label, for when something else has made up for it. */
  mayBeBlank?: boolean
}

export interface ControlProps {
  id: string
  'aria-describedby': string
  'aria-invalid': boolean
}

interface Props extends FieldProps {
  error?: string
  warning?: string
  /** `group` for several controls under one label; `inside` when the control draws its own. */
  labelling?: 'control' | 'group' | 'inside'
  children: (control: ControlProps, labelId: string) => ReactNode
}

/**
 * A control's label, hint and message. Fluent's `Field` puts the hint under the control, where the on-screen keyboard
 * hides it. Its message also takes room only while there is one, which moves a button from under a finger.
 */
export function FieldFrame({ name, label, hint, optional, error, warning, labelling = 'control', children }: Props) {
  const { t } = useTranslation()
  const id = useId()
  const [labelId, hintId, messageId] = [`${id}-label`, `${id}-hint`, `${id}-message`]
  const Label = labelling === 'group' ? 'span' : 'label'
  return (
    <div className={styles.field} data-field={name} data-label={label}>
      {labelling !== 'inside' && (
        <Label id={labelId} htmlFor={labelling === 'control' ? id : undefined} className={styles.label}>
          {optional ? t('common.optional', { label }) : label}
        </Label>
      )}
      {hint && (
        <span id={hintId} className={styles.hint}>
          {hint}
        </span>
      )}
      {children(
        { id, 'aria-describedby': classes(hint && hintId, messageId), 'aria-invalid': Boolean(error) },
        labelId,
      )}
      <span id={messageId} className={classes(styles.message, error && styles.error)} aria-live="polite">
        {error ?? warning}
      </span>
    </div>
  )
}
