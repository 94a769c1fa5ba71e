import type { ReactNode } from 'react'
import { useIsModalOpen, useModalStack } from './modal-stack'
import styles from './Stage.module.css'

const setLayer = (layer: HTMLElement | null) => useModalStack.setState({ layer })

/** The part of the screen that pages and dialogs share. What stands outside it stays usable over a dialog. */
export function Stage({ children, overlays }: { children: ReactNode; overlays: ReactNode }) {
  const covered = useIsModalOpen()
  return (
    <div className={styles.stage}>
      <div className={styles.page} inert={covered} aria-hidden={covered || undefined}>
        {children}
      </div>
      <div ref={setLayer} />
      {overlays}
    </div>
  )
}
