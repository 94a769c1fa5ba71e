// JSON as a person edits it: with comments, trailing commas and pasted spaces.
import { parse, stripComments, type ParseError } from 'jsonc-parser'

/** No-break spaces come with text copied from a web page. Inside a string they are left alone. */
const STRING_OR_NO_BREAK_SPACE = /("(?:[^"\\\n]|\\.)*")|\u00a0/g

export const withoutComments = (text: string) => stripComments(text, ' ')

/** The value, or the line (from 1) of the first mistake. */
export function parseEditedJson(edited: string): { value: unknown } | { brokenLine: number } {
  const text = edited.replace(STRING_OR_NO_BREAK_SPACE, (_match, string?: string) => string ?? ' ').trimEnd()
  const errors: ParseError[] = []
  const value: unknown = parse(text, errors, { allowTrailingComma: true })
  return errors[0] ? { brokenLine: text.slice(0, errors[0].offset).split('\n').length } : { value }
}
