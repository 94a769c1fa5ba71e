// A request's history is HTML, but a reply is plain text. We do not know whether the backend escapes a reply, so these
// two functions make it show as it was typed in both cases.

const LOOKS_LIKE_MARKUP = /<[a-z/!?]|&[#a-z]/i

/** Text that a browser would show as it is, such as `a < b`, goes unchanged. */
export function replyAsHtml(text: string): string {
  if (!LOOKS_LIKE_MARKUP.test(text)) return text
  // Not `&amp;`, which could not be told from the backend's own escaping on the way back.
  return text.replaceAll('&', '&#38;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
}

/** Undoes the backend's escaping of what `replyAsHtml` had escaped already. */
export const htmlOfMessage = (content: string) => content.replace(/&amp;(?=(?:#38|lt|gt);)/g, '&')
