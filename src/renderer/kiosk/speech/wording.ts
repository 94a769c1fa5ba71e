/** Twelve digits or more, however they are grouped: a CNP, even with a digit missing. */
const LONG_NUMBER = /\p{Nd}(?:[ \u00a0.-]?\p{Nd}){11,}/gu

/** Character by character, so that a CNP is not read as one huge number. */
export const spelt = (text: string) => [...text.replace(/\s/g, '')].join(' ')

/** Replaces whatever could be a CNP. */
export const replaceLongNumbers = (text: string, replace: (number: string) => string) =>
  text.replace(LONG_NUMBER, replace)

/** Joins lines and parts so that the voice pauses between them. */
export function sentences(parts: (string | false | null | undefined)[]): string {
  return parts
    .flatMap((part) => (part ? part.split('\n') : []))
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .map((line) => (/[.!?:…]$/.test(line) ? line : `${line}.`))
    .join('\n')
}
