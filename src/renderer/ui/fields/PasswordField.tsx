import { Button } from '@fluentui/react-components'
import { EyeOffRegular, EyeRegular } from '@fluentui/react-icons'
import { use, useEffect, useRef, useState, type InputEvent } from 'react'
import { useFormContext } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { parseNewPassword } from '../../../shared/values'
import { accept, refuse } from '../../../shared/values/parsed'
import { onEmptyPasswords } from './empty-passwords'
import { FieldFrame, type FieldProps } from './FieldFrame'
import styles from './fields.module.css'
import { Secret } from './left-to-citizen'
import { SendCountContext } from './send-count'
import { TextBox } from './TextBox'
import { useParsedField, type ParsedFieldOptions } from './use-parsed-field'

/** Whether an existing password is right is for the backend to say. */
const parseExistingPassword = (text: string) => (text === '' ? refuse('required') : accept(text))

interface Props extends FieldProps, Pick<ParsedFieldOptions, 'check'> {
  /** A password being chosen, which has to meet the length rule. */
  isNew?: boolean
}

/**
 * A password can be shown only while it is being typed. Once it has been sent, or has been off the screen, whoever
 * presses "Show" may be the next person: the press then empties the field.
 */
function useShowing(name: string) {
  const { getValues, setValue, setFocus } = useFormContext<Record<string, string | undefined>>()
  const sendCount = use(SendCountContext)
  const [state, setState] = useState<'hidden' | 'shown' | 'emptied'>('hidden')
  const mayShow = useRef(true)
  useEffect(() => {
    mayShow.current = !getValues(name)
    setState('hidden')
  }, [sendCount, getValues, name])
  useEffect(() => onEmptyPasswords(() => setValue(name, '')), [setValue, name])

  function toggle() {
    if (mayShow.current) return setState(state === 'hidden' ? 'shown' : 'hidden')
    mayShow.current = true
    setValue(name, '')
    setFocus(name)
    setState('emptied')
  }

  function onInput({ currentTarget: { value }, nativeEvent: { data, inputType } }: InputEvent<HTMLInputElement>) {
    // Undo can bring back a password that was deleted, and that may be someone else's.
    const isBroughtBack = inputType === 'historyUndo' || inputType === 'historyRedo'
    const isAllNew = value === (data ?? '')
    if (isBroughtBack || isAllNew) mayShow.current = !isBroughtBack
    if (isBroughtBack) setState('hidden')
  }

  return { shown: state !== 'hidden', wasEmptied: state === 'emptied', toggle, onInput }
}

function PasswordBox({ isNew, check, ...frame }: Props) {
  const { t } = useTranslation()
  const { shown, wasEmptied, toggle, onInput } = useShowing(frame.name)
  const { input, error } = useParsedField({ ...frame, check, parse: isNew ? parseNewPassword : parseExistingPassword })
  return (
    <FieldFrame {...frame} error={error} warning={wasEmptied ? t('common.password.typeAgain') : undefined}>
      {(control) => (
        <div className={styles.withButton}>
          {/* `data-secret` keeps it from being echoed or spoken even while it is shown. */}
          <TextBox
            {...input}
            {...control}
            type={shown ? 'text' : 'password'}
            autoCapitalize="none"
            data-secret
            onInput={onInput}
          />
          <Button
            icon={shown ? <EyeOffRegular /> : <EyeRegular />}
            aria-label={t(shown ? 'common.password.hideLabel' : 'common.password.showLabel')}
            // The field keeps the focus, and with it the on-screen keyboard.
            onMouseDown={(event) => event.preventDefault()}
            onClick={toggle}
          >
            {t(shown ? 'common.password.hide' : 'common.password.show')}
          </Button>
        </div>
      )}
    </FieldFrame>
  )
}

export const PasswordField = (props: Props) => (
  <Secret name={props.name} label={props.label}>
    <PasswordBox {...props} />
  </Secret>
)
