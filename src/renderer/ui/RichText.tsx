import DOMPurify from 'dompurify'
import { useMemo } from 'react'
import { asHtml, FORMATTING_TAGS } from './as-html'
import styles from './RichText.module.css'

/** No attribute is kept, so nothing here can run, load or lead anywhere. */
function keepFormatting(html: string) {
  // The page's own headings are the first two levels.
  const demoted = html.replace(/<(\/?)h[12](?=[\s>])/gi, '<$1h3')
  return DOMPurify.sanitize(demoted, {
    ALLOWED_TAGS: FORMATTING_TAGS,
    ALLOWED_ATTR: [],
    ALLOW_DATA_ATTR: false,
    ALLOW_ARIA_ATTR: false,
  })
}

/** HTML or plain text from the backend: an FAQ answer, a message, an announcement. */
export function RichText({ html }: { html: string }) {
  const markup = useMemo(() => ({ __html: keepFormatting(asHtml(html)) }), [html])
  return <div className={styles.text} dangerouslySetInnerHTML={markup} />
}
