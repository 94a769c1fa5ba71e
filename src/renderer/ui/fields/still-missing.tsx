// For the few forms whose button waits until they are valid.
import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import type { Parsed } from '../../../shared/values'
import { cleaned } from '../../../shared/values/cleaned'
import { Muted } from '../layout'
import styles from './still-missing.module.css'

/** The labels of the fields whose value would be refused. */
export const stillMissing = (fields: [label: string, value: Parsed][]) =>
  fields.filter(([, value]) => cleaned(value) === undefined).map(([label]) => label)

/** Says why the button is disabled. */
export function MissingLine({ id, missing }: { id: string; missing: string[] }) {
  const { t } = useTranslation()
  return (
    <Muted id={id} className={styles.line}>
      {missing.length > 0 ? t('common.stillMissing', { fields: missing.join(', ') }) : t('common.nothingMissing')}
    </Muted>
  )
}

interface Props {
  missing: string[]
  /** The id of the `MissingLine`. */
  lineId: string
  form?: string
  children: string
}

/** While it looks disabled it can still be pressed: the form then shows what is wrong, and sends nothing. */
export function SubmitWhenValid({ missing, lineId, ...button }: Props) {
  return (
    <Button
      type="submit"
      appearance="primary"
      disabledFocusable={missing.length > 0}
      aria-describedby={lineId}
      {...button}
    />
  )
}
