import DOMPurify from 'dompurify'
import { useMemo } from 'react'
import styles from './RichText.module.css'

// Formatting only, and no attribute at all: nothing here can run, load or lead anywhere. A link keeps its words.
const FORMATTING_TAGS = [
  ...['p', 'div', 'br', 'hr', 'blockquote', 'pre', 'code', 'h3', 'h4', 'h5', 'h6'],
  ...['b', 'strong', 'i', 'em', 'u', 's', 'sub', 'sup', 'small'],
  ...['ul', 'ol', 'li', 'table', 'thead', 'tbody', 'tr', 'th', 'td'],
]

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

/** HTML from the backend: an FAQ answer, a message, an announcement. */
export function RichText({ html }: { html: string }) {
  const markup = useMemo(() => ({ __html: keepFormatting(html) }), [html])
  return <div className={styles.text} dangerouslySetInnerHTML={markup} />
}
