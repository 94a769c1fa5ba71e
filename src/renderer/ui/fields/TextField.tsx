import type { HTMLAttributes } from 'react'
import { parseText } from '../../../shared/values'
import { FieldFrame, type FieldProps } from './FieldFrame'
import { TextAreaBox, TextBox } from './TextBox'
import { useParsedField, type ParsedFieldOptions, type Parser } from './use-parsed-field'

const MAX_LINE_LENGTH = 200
const MAX_TEXT_LENGTH = 5000

export interface TextFieldProps extends FieldProps, Pick<ParsedFieldOptions, 'check' | 'doubt' | 'comparedWith'> {
  parse?: Parser
  /** Chooses the on-screen keyboard. Inputs are always `type="text"`: the other types have no caret position. */
  inputMode?: HTMLAttributes<HTMLElement>['inputMode']
  autoCapitalize?: 'none' | 'words' | 'sentences' | 'characters'
  /** When this many characters have been typed on the on-screen keyboard, it moves on to the next field. */
  fullLength?: number
}

/** One line of free text. For anything with a format, use its field in `typed-fields`. */
export function TextField(props: TextFieldProps) {
  const { parse = parseText, check, doubt, comparedWith, inputMode, autoCapitalize, fullLength, ...frame } = props
  const { input, error, warning } = useParsedField({ ...frame, parse, check, doubt, comparedWith })
  const keyboard = { inputMode, autoCapitalize, 'data-full-length': fullLength }
  return (
    <FieldFrame {...frame} error={error} warning={warning}>
      {(control) => <TextBox {...input} {...control} {...keyboard} maxLength={MAX_LINE_LENGTH} />}
    </FieldFrame>
  )
}

export function TextAreaField(frame: FieldProps) {
  const { input, error } = useParsedField({ ...frame, parse: parseText })
  return (
    <FieldFrame {...frame} error={error}>
      {(control) => <TextAreaBox {...input} {...control} rows={3} maxLength={MAX_TEXT_LENGTH} />}
    </FieldFrame>
  )
}
