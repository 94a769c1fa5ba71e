import { useEffect, useId, useLayoutEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { classes } from './classes'
import { closeOpenList } from './close-open-list'
import { Row } from './layout'
import { pushModal, useModalStack } from './modal-stack'
import styles from './Modal.module.css'
import { ScrollArea } from './ScrollArea'

interface Props {
  title: string
  /** `large` is 80vw by 90vh; `drawer` stands at the right edge. */
  size?: 'small' | 'medium' | 'large' | 'drawer'
  /** An alert dialog: its text is announced with it. */
  alert?: boolean
  urgent?: boolean
  /** The buttons at the foot. One with `data-autofocus` takes the focus instead of the title. */
  actions: ReactNode
  /** Called for Escape. A press outside never closes a dialog. */
  onDismiss?: () => void
  children: ReactNode
}

/**
 * Open for as long as it is drawn. Fluent's dialog and the native one both shut out everything else, and here
 * the on-screen keyboard and the accessibility bar must stay usable; so only the stage behind is made inert.
 */
export function Modal({ title, size = 'small', alert, urgent = false, actions, onDismiss, children }: Props) {
  const id = useId()
  const { layer, open } = useModalStack()
  const depth = open.findIndex((modal) => modal.id === id)
  const covered = depth >= 0 && depth < open.length - 1
  const surface = useRef<HTMLDivElement>(null)
  const [opener] = useState(document.activeElement)

  // An open list is drawn above everything, and would hide the idle warning's buttons.
  useLayoutEffect(closeOpenList, [])
  useLayoutEffect(() => pushModal(id, urgent), [id, urgent])

  useEffect(() => {
    const find = (selector: string) => surface.current?.querySelector<HTMLElement>(selector)
    ;(find('[data-autofocus]') ?? find('h2'))?.focus({ preventScroll: true })
    return () => {
      // By the next frame what was behind is no longer inert. A screen that has taken the focus since keeps it.
      requestAnimationFrame(() => {
        if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus()
      })
    }
  }, [opener, layer])

  useEffect(() => {
    if (covered || !onDismiss) return
    const onKeyDown = (event: KeyboardEvent) => {
      // Escape closes an open list before it closes the dialog around it.
      if (event.key === 'Escape' && !document.querySelector('select:open')) onDismiss()
    }
    document.addEventListener('keydown', onKeyDown)
    return () => document.removeEventListener('keydown', onKeyDown)
  }, [covered, onDismiss])

  if (!layer) return null
  const stacking: CSSProperties & { '--depth': number } = { '--depth': Math.max(depth, 0) }
  return createPortal(
    <div
      className={classes(styles.backdrop, urgent && styles.urgent)}
      style={stacking}
      inert={covered}
      aria-hidden={covered || undefined}
    >
      <div
        ref={surface}
        className={classes(styles.surface, styles[size])}
        role={alert ? 'alertdialog' : 'dialog'}
        aria-labelledby={`${id}-title`}
        aria-describedby={alert ? `${id}-content` : undefined}
      >
        <ScrollArea>
          <div className={styles.body}>
            <h2 id={`${id}-title`} tabIndex={-1}>
              {title}
            </h2>
            <div id={`${id}-content`} className={styles.content}>
              {children}
            </div>
          </div>
        </ScrollArea>
        <Row className={styles.actions}>{actions}</Row>
      </div>
    </div>,
    layer,
  )
}
