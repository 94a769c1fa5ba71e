import { CheckmarkCircleFilled, ErrorCircleFilled, InfoFilled, WarningFilled } from '@fluentui/react-icons'
import type { ReactNode } from 'react'
import { classes } from './classes'
import styles from './Notice.module.css'

const ICONS = { info: InfoFilled, success: CheckmarkCircleFilled, warning: WarningFilled, error: ErrorCircleFilled }
export type Tone = keyof typeof ICONS

interface Props {
  tone?: Tone
  title?: string
  action?: ReactNode
  children?: ReactNode
}

/** A message that stays on the page. Errors and successes are announced. */
export function Notice({ tone = 'info', title, action, children }: Props) {
  const Icon = ICONS[tone]
  const role = tone === 'error' ? 'alert' : tone === 'success' ? 'status' : undefined
  return (
    <div className={classes(styles.notice, styles[tone])} role={role}>
      <Icon />
      <div className={styles.text}>
        {title && <strong>{title}</strong>}
        {children}
      </div>
      {action}
    </div>
  )
}
