import { useEffect, useRef, type ReactNode } from 'react'
import { classes } from './classes'
import { Muted, Row } from './layout'
import styles from './layout.module.css'
import { scrollToTop } from './scroll-to-top'

interface Props {
  title: string
  /** A line above the title, such as "Step 2 of 5". */
  caption?: string
  lead?: string
  /** Names the step of a screen that has several. When it changes the page starts again from its heading. */
  step?: string | number
  narrow?: boolean
  /** Buttons for the page as a whole, beside its heading. */
  actions?: ReactNode
  children?: ReactNode
}

/** A screen's frame. Its heading takes the focus, so that the screen is announced and Tab starts from the top. */
export function Page({ title, caption, lead, step, narrow, actions, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    scrollToTop(heading.current)
    heading.current?.focus({ preventScroll: true })
  }, [step])
  useEffect(() => {
    document.title = title
  }, [title])

  return (
    <div className={classes(styles.page, narrow && styles.narrow)}>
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
      {children}
    </div>
  )
}
