import { CheckmarkFilled } from '@fluentui/react-icons'
import { useEffect, useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { classes } from '../../ui/classes'
import styles from './Stepper.module.css'

interface Props {
  steps: { id: string; title: string; content: ReactNode }[]
  current: string
}

/** Vertical and linear: only the current step is open, and only its own buttons lead to another. */
export function Stepper({ steps, current }: Props) {
  const { t } = useTranslation()
  const at = steps.findIndex(({ id }) => id === current)
  const heading = useRef<HTMLHeadingElement>(null)
  const announced = useRef(current)
  useEffect(() => {
    if (announced.current !== current) heading.current?.focus()
    announced.current = current
  }, [current])

  return (
    <ol className={styles.steps}>
      {steps.map(({ id, title, content }, index) => (
        <li key={id} className={classes(index < at && styles.done)} aria-current={index === at ? 'step' : undefined}>
          <span className={styles.marker} aria-hidden>
            {index < at ? <CheckmarkFilled /> : index + 1}
          </span>
          <h2 ref={index === at ? heading : undefined} tabIndex={-1}>
            {title}
            {index < at && <span className="visually-hidden"> {t('recovery.stepDone')}</span>}
          </h2>
          {index === at && <div className={styles.content}>{content}</div>}
        </li>
      ))}
    </ol>
  )
}
