/** Composes accents, then turns the cedilla letters of old keyboards into Romanian's comma-below ones. */
export function normalizeDiacritics(text: string): string {
  return text
    .normalize('NFC')
    .replaceAll('\u015F', 'ș')
    .replaceAll('\u015E', 'Ș')
    .replaceAll('\u0163', 'ț')
    .replaceAll('\u0162', 'Ț')
}

/** Lower case, no diacritics, single spaces. For comparing only: never show or send the result. */
export function foldForSearch(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
}

/** Letters and digits alone, so that the same thing typed twice compares equal. */
export const foldForComparing = (text: string) => foldForSearch(text).replace(/[^\p{L}\p{N}]/gu, '')

/** Whether every word of the query is somewhere in the text. An empty query matches everything. */
export function matchesSearch(text: string, query: string): boolean {
  const folded = foldForSearch(text)
  return foldForSearch(query)
    .split(' ')
    .every((word) => folded.includes(word))
}
