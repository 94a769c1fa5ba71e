// At a counter with a display for the citizen, main asks them there for their secrets and their consent.
import { createContext, use, useEffect, type ReactNode } from 'react'
import { useFormContext, useFormState } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { Notice } from '../Notice'
import { FieldFrame, type FieldProps } from './FieldFrame'

export const LeftToCitizenContext = createContext(false)

interface SecretProps extends FieldProps {
  /** The field in which the same secret is typed a second time. */
  repeatedIn?: string
}

function SecretNote({ name, label, repeatedIn }: SecretProps) {
  const { t } = useTranslation()
  const { control, setValue, clearErrors } = useFormContext<Record<string, string>>()
  const { errors } = useFormState({ control, name, exact: true })
  // The display may have come back while the field was half typed.
  useEffect(() => {
    const names = repeatedIn ? [name, repeatedIn] : [name]
    for (const each of names) setValue(each, '')
    clearErrors(names)
  }, [name, repeatedIn, setValue, clearErrors])
  // Registered without rules, so that the next attempt clears a "wrong password".
  control.register(name, { validate: () => true })
  return (
    <FieldFrame name={name} label={label} labelling="group" error={errors[name]?.message}>
      {() => <Notice>{t('counter.leftToCitizen.secret')}</Notice>}
    </FieldFrame>
  )
}

/** Wraps the field of a password, a code or a PIN. Where the citizen types it, a note stands in and the value is blank. */
export function Secret({ children, ...field }: SecretProps & { children: ReactNode }) {
  return use(LeftToCitizenContext) ? <SecretNote {...field} /> : children
}

/** Wraps the boxes that only the citizen may tick. */
export function Consent({ children }: { children: ReactNode }) {
  const { t } = useTranslation()
  return use(LeftToCitizenContext) ? <Notice>{t('counter.leftToCitizen.consent')}</Notice> : children
}
