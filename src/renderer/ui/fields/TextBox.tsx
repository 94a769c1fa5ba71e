// Plain elements: Fluent's Input and Textarea hold their text in React state, and so render again at every key.
import type { ComponentProps } from 'react'
import styles from './TextBox.module.css'

// The React key stops another field from reusing this element, with its text and its undo history.
export const TextBox = (props: ComponentProps<'input'>) => (
  <div className={styles.box}>
    <input type="text" {...props} key={props.name} />
  </div>
)

export const TextAreaBox = (props: ComponentProps<'textarea'>) => (
  <div className={styles.box}>
    <textarea {...props} key={props.name} />
  </div>
)
