import { Button } from '@fluentui/react-components'
import { EyeOffRegular, EyeRegular } from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { parseNewPassword } from '../../../shared/values'
import { accept, refuse } from '../../../shared/values/parsed'
import { FieldFrame, type FieldProps } from './FieldFrame'
import styles from './fields.module.css'
import { TextBox } from './TextBox'
import { useParsedField, type ParsedFieldOptions } from './use-parsed-field'

/** Whether an existing password is right is for the backend to say. */
const parseExistingPassword = (text: string) => (text === '' ? refuse('required') : accept(text))

interface Props extends FieldProps, Pick<ParsedFieldOptions, 'check'> {
  /** A password being chosen, which has to meet the length rule. */
  isNew?: boolean
}

export function PasswordField({ isNew, check, ...frame }: Props) {
  const { t } = useTranslation()
  const [shown, setShown] = useState(false)
  const { input, error } = useParsedField({ ...frame, check, parse: isNew ? parseNewPassword : parseExistingPassword })
  return (
    <FieldFrame {...frame} error={error}>
      {(control) => (
        <div className={styles.withButton}>
          {/* `data-secret` keeps it from being echoed or spoken even while it is shown. */}
          <TextBox {...input} {...control} type={shown ? 'text' : 'password'} autoCapitalize="none" data-secret />
          <Button
            icon={shown ? <EyeOffRegular /> : <EyeRegular />}
            aria-label={t(shown ? 'common.password.hideLabel' : 'common.password.showLabel')}
            // The field keeps the focus, and with it the on-screen keyboard.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => setShown(!shown)}
          >
            {t(shown ? 'common.password.hide' : 'common.password.show')}
          </Button>
        </div>
      )}
    </FieldFrame>
  )
}
