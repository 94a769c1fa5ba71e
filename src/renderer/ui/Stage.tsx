import type { ReactNode } from 'react'
import { useIsModalOpen, useModalStack } from './modal-stack'
import styles from './Stage.module.css'

const setLayer = (layer: HTMLElement | null) => useModalStack.setState({ layer })

interface Props {
  children: ReactNode
  overlays: ReactNode
  /** Drawn below the pages and dialogs, which shrink to make room for it. */
  foot: ReactNode
}

/** The part of the screen that pages and dialogs share. What stands outside it stays usable over a dialog. */
export function Stage({ children, overlays, foot }: Props) {
  const covered = useIsModalOpen()
  return (
    <div className={styles.stage}>
      <div className={styles.layers}>
        <div className={styles.page} inert={covered} aria-hidden={covered || undefined}>
          {children}
        </div>
        <div ref={setLayer} />
        {overlays}
      </div>
      {foot}
    </div>
  )
}
