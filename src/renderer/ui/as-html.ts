// The backend's texts are HTML from an editor, or plain text as a clerk typed it, and nothing says which. A browser
// takes every `<` before a letter for a tag and swallows what follows, so here only a whole tag counts as one.

/** What is drawn. Any other tag is dropped, and a link keeps its words. */
export const FORMATTING_TAGS = [
  ...['p', 'div', 'br', 'hr', 'blockquote', 'pre', 'code', 'h3', 'h4', 'h5', 'h6'],
  ...['b', 'strong', 'i', 'em', 'u', 's', 'sub', 'sup', 'small'],
  ...['ul', 'ol', 'li', 'table', 'thead', 'tbody', 'tr', 'th', 'td'],
]

const ATTRIBUTE = String.raw`\s+[a-z][\w:.-]*(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?`
const TAG = String.raw`</?([a-z][\w:-]*)((?:${ATTRIBUTE})*)\s*/?>`
const DECLARATION = String.raw`<!--[^]*?-->|<(?:!doctype|!\[|\?xml)[^<>]*>`
const TAG_OR_BRACKET = new RegExp(`${TAG}|${DECLARATION}|<`, 'gi')
const BARE_AMPERSAND = /&(?!#?\w+;)/g

/** Whether the next tag called `name` in `rest` is an end tag. */
const isClosedIn = (rest: string, name: string) => new RegExp(`<(/?)${name}[\\s>]`, 'i').exec(rest)?.[1] === '/'

/** `<data>` and `<a se vedea anexa>` are spelled like tags, but nothing ends them and they set no attribute. */
function isMeantAsTag(tag: string, name: string, attributes: string, rest: string) {
  if (tag.startsWith('</') || tag.endsWith('/>') || attributes.includes('=')) return true
  return (attributes === '' && FORMATTING_TAGS.includes(name.toLowerCase())) || isClosedIn(rest, name)
}

/** Escapes whatever is no markup. A text without any keeps its line breaks. The result still has to be sanitised. */
export function asHtml(text: string): string {
  const source = text.replace(BARE_AMPERSAND, '&amp;')
  let hasMarkup = false
  const html = source.replace(TAG_OR_BRACKET, (found, name: string | undefined, attributes: string, at: number) => {
    const isMarkup = name ? isMeantAsTag(found, name, attributes, source.slice(at + found.length)) : found !== '<'
    hasMarkup ||= isMarkup
    return isMarkup ? found : found.replace('<', '&lt;')
  })
  return hasMarkup ? html : html.replace(/\r?\n/g, '<br>')
}
