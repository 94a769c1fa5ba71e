import { MessageBar, MessageBarBody, type MessageBarIntent } from '@fluentui/react-components'
import type { ReactNode } from 'react'
import { classes } from './classes'
import styles from './Notice.module.css'

export type Tone = MessageBarIntent

interface Props {
  tone?: Tone
  title?: string
  action?: ReactNode
  children?: ReactNode
}

/** A message that stays on the page. Errors and successes are announced. */
export function Notice({ tone = 'info', title, action, children }: Props) {
  const role = tone === 'error' ? 'alert' : tone === 'success' ? 'status' : undefined
  return (
    <MessageBar
      intent={tone}
      // The default layout measures itself after it is painted, and may then move its button from under a finger.
      layout="multiline"
      bottomReflowSpacer={null}
      className={classes(styles.notice, styles[tone])}
      role={role}
      aria-labelledby={undefined}
    >
      <MessageBarBody className={styles.text}>
        {title && <strong>{title}</strong>}
        {children}
      </MessageBarBody>
      {action}
    </MessageBar>
  )
}
