// JSON as a person edits it: with comments, trailing commas and pasted spaces.
import { parse, printParseErrorCode, stripComments, visit, type ParseError } from 'jsonc-parser'

/** No-break spaces come with text copied from a web page. Inside a string they are left alone. */
const STRING_OR_NO_BREAK_SPACE = /("(?:[^"\\\n]|\\.)*")|\u00a0/g

export const withoutComments = (text: string) => stripComments(text, ' ')

const PATH_KEY = /(file|folder|folders\.\d+)$/i
const DRIVE_LETTER = /^"\s*[a-z]:\\/i
/** The escapes that a path can mean. In "C:\temp", JSON reads a tab where a folder was meant. */
const MEANT_ESCAPES = /\\(\\|\/|u[\da-f]{4})/gi

export interface EditedJson {
  /** If the text is broken, as much as could be read of it. */
  value: unknown
  /** The line (from 1) of the first mistake, other than those below. */
  brokenLine?: number
  /** Windows paths whose backslashes were not doubled, by dotted key. */
  singleBackslashes: { key: string; line: number }[]
}

export function parseEditedJson(edited: string): EditedJson {
  const text = edited.replace(STRING_OR_NO_BREAK_SPACE, (_match, string?: string) => string ?? ' ').trimEnd()
  const lineAt = (offset: number) => text.slice(0, offset).split('\n').length
  const singleBackslashes: EditedJson['singleBackslashes'] = []
  visit(text, {
    onLiteralValue(_value, offset, length, _line, _column, pathOf) {
      const [key, written] = [pathOf().join('.'), text.slice(offset, offset + length)]
      if (!PATH_KEY.test(key) && !DRIVE_LETTER.test(written)) return
      if (written.replace(MEANT_ESCAPES, '').includes('\\')) singleBackslashes.push({ key, line: lineAt(offset) })
    },
  })

  const errors: ParseError[] = []
  const value: unknown = parse(text, errors, { allowTrailingComma: true })
  const isExplained = ({ error, offset }: ParseError) =>
    /^Invalid(EscapeCharacter|Unicode)$/.test(printParseErrorCode(error)) &&
    singleBackslashes.some(({ line }) => line === lineAt(offset))
  const mistake = errors.find((error) => !isExplained(error))
  return { value, singleBackslashes, ...(mistake && { brokenLine: lineAt(mistake.offset) }) }
}
