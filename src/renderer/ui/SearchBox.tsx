import { Button } from '@fluentui/react-components'
import { DismissRegular } from '@fluentui/react-icons'
import { useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { FieldFrame } from './fields/FieldFrame'
import styles from './fields/fields.module.css'
import { TextBox } from './fields/TextBox'

const MAX_QUERY_LENGTH = 100

interface Props {
  label: string
  hint?: string
  value: string
  onChange: (query: string) => void
}

/** Filters a list as it is typed in. It needs no `Form`, and inside one its Enter key submits nothing. */
export function SearchBox({ label, hint, value, onChange }: Props) {
  const { t } = useTranslation()
  const input = useRef<HTMLInputElement>(null)
  function clear() {
    onChange('')
    input.current?.focus()
  }
  return (
    <FieldFrame name="search" label={label} hint={hint}>
      {(control) => (
        <div className={styles.withButton}>
          <TextBox
            {...control}
            ref={input}
            role="searchbox"
            enterKeyHint="search"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            maxLength={MAX_QUERY_LENGTH}
            value={value}
            onChange={({ target }) => onChange(target.value)}
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
          {value && <Button icon={<DismissRegular />} aria-label={t('common.clearSearch')} onClick={clear} />}
        </div>
      )}
    </FieldFrame>
  )
}
