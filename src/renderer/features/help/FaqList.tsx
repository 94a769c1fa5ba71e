import { Button } from '@fluentui/react-components'
import { ChevronDownRegular, ChevronUpRegular } from '@fluentui/react-icons'
import { useId, useState } from 'react'
import type { Faq } from '../../../shared/contract/help'
import { RichText } from '../../ui/RichText'
import styles from './help.module.css'

/** Each entry opens by itself: closing another would move this one from under the finger. */
function Entry({ title, html }: Faq) {
  const answerId = useId()
  const [isOpen, setOpen] = useState(false)
  return (
    <li>
      <h3>
        <Button
          className={styles.question}
          icon={isOpen ? <ChevronUpRegular /> : <ChevronDownRegular />}
          iconPosition="after"
          aria-expanded={isOpen}
          aria-controls={answerId}
          onClick={() => setOpen(!isOpen)}
        >
          {title}
        </Button>
      </h3>
      <div id={answerId} className={styles.answer} hidden={!isOpen}>
        <RichText html={html} />
      </div>
    </li>
  )
}

export function FaqList({ faqs }: { faqs: Faq[] }) {
  return (
    <ul className={styles.faqs}>
      {faqs.map((faq, index) => (
        <Entry key={index} {...faq} />
      ))}
    </ul>
  )
}
