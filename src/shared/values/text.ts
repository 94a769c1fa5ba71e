import { normalizeDiacritics } from '../text'
import { accept, refuse, type Parsed } from './parsed'
import { tidy } from './typing'

/** Free text. Line breaks and everything else inside it stay as typed. */
export function parseText(typed: string): Parsed {
  return tidy(typed) ? accept(normalizeDiacritics(typed).trim()) : refuse('required')
}
