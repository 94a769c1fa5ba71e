import type { ReactNode } from 'react'
import styles from './ScrollArea.module.css'

/** Everything that scrolls does so in one of these, up and down only. */
export function ScrollArea({ children }: { children: ReactNode }) {
  return (
    <div className={styles.area} data-scroll-area>
      {children}
    </div>
  )
}
