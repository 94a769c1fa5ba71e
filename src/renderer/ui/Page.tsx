import { useEffect, useRef, type ReactNode } from 'react'
import { classes } from './classes'
import { Muted, Row, Stack } from './layout'
import styles from './layout.module.css'
import { scrollToTop } from './scroll-to-top'

interface Props {
  title: string
  /** A line above the title, such as "Step 2 of 5". */
  caption?: string
  lead?: string
  /** Names the step of a screen that has several. When it changes the page starts again from its heading. */
  step?: string | number
  /** For a message or a result: one column, as wide as is easy to read. */
  narrow?: boolean
  /** On a wide screen the heading stands beside the fields, which leaves them the height above the keyboard. */
  form?: boolean
  /** What to know before filling in a `form`. It stays with the heading. */
  aside?: ReactNode
  /** Buttons for the page as a whole, beside its heading. */
  actions?: ReactNode
  children?: ReactNode
}

/** A screen's frame. Its heading takes the focus, so that the screen is announced and Tab starts from the top. */
export function Page({ title, caption, lead, step, narrow, form, aside, actions, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    scrollToTop(heading.current)
    heading.current?.focus({ preventScroll: true })
  }, [step, form])
  useEffect(() => {
    document.title = title
  }, [title])

  const top = (
    <div className={styles.top}>
      <div className={styles.heading}>
        {caption && <Muted>{caption}</Muted>}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {lead && <Muted>{lead}</Muted>}
      </div>
      {actions && <Row>{actions}</Row>}
    </div>
  )
  if (form) {
    return (
      <div className={classes(styles.page, styles.form)}>
        <Stack className={styles.side}>
          {top}
          {aside}
        </Stack>
        <Stack className={styles.fields}>{children}</Stack>
      </div>
    )
  }
  return (
    <div className={classes(styles.page, narrow && styles.narrow)}>
      {top}
      {children}
    </div>
  )
}
