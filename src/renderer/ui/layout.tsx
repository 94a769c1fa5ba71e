import type { HTMLAttributes, ReactNode } from 'react'
import { classes } from './classes'
import styles from './layout.module.css'

type BoxProps = HTMLAttributes<HTMLElement>

function box(Tag: 'div' | 'section' | 'p', boxClass: string | undefined) {
  return function Box({ className, ...rest }: BoxProps) {
    return <Tag className={classes(boxClass, className)} {...rest} />
  }
}

/** Children one under another. */
export const Stack = box('div', styles.stack)
/** Buttons side by side, a finger apart, wrapping when they must. */
export const Row = box('div', styles.row)
/** A row of buttons that should not compete with the main one. They are as large, and have no frame. */
export const QuietRow = box('div', styles.quiet)
/** As many equal columns as fit. */
export const Columns = box('div', styles.columns)
/** Fluent's card clips a focus outline, and starts a focus manager that every visit's first screen would load. */
export const Card = box('section', styles.card)
export const Muted = box('p', styles.muted)

export interface Fact {
  label: string
  value: ReactNode
}

/** Labelled values. One with nothing to show is left out. */
export function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl className={styles.facts}>
      {facts.map(
        ({ label, value }, index) =>
          Boolean(value) && (
            <div key={index}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  )
}
