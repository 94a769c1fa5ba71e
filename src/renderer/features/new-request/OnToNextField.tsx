import { useRef, type ReactNode } from 'react'
import styles from './new-request.module.css'

/** After a finger has chosen in here, the empty text field just below takes the focus. Arrow keys move nothing. */
export function OnToNextField({ children }: { children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null)
  const isByTouch = useRef(false)
  function moveOn() {
    const next = box.current?.nextElementSibling?.querySelector<HTMLInputElement>('input[type="text"]')
    if (isByTouch.current && next?.value === '') next.focus()
    isByTouch.current = false
  }
  return (
    <div
      ref={box}
      className={styles.wide}
      onPointerDown={({ pointerType }) => (isByTouch.current = pointerType === 'touch')}
      // Later, because the choice may first add fields or open a dialog.
      onChange={() => setTimeout(moveOn)}
    >
      {children}
    </div>
  )
}
