import { t } from 'i18next'
import { useController } from 'react-hook-form'
import type { Parsed, Problem } from '../../../shared/values'

export type Parser = (text: string) => Parsed<unknown>

export interface ParsedFieldOptions {
  name: string
  optional?: boolean
  parse: Parser
  /** A further rule, such as two passwords being the same. Returns the message, or undefined if all is well. */
  check?: (text: string) => string | undefined
}

const describe = ({ code, params }: Problem) => t(`values.${code}`, params ?? {})

/** Binds a text field to its form. The form holds the text as typed; a problem that only warns lets it through. */
export function useParsedField({ name, optional, parse, check }: ParsedFieldOptions) {
  function validate(text = '') {
    if (optional && text.trim() === '') return true
    const parsed = parse(text)
    if (!parsed.ok && parsed.tolerated === undefined) return describe(parsed.problem)
    return check?.(text) ?? true
  }
  const { field, fieldState } = useController<Record<string, string | undefined>>({ name, rules: { validate } })
  const value = field.value ?? ''
  const parsed = fieldState.isTouched ? parse(value) : undefined
  return {
    input: { ...field, value, required: !optional, spellCheck: false, autoComplete: 'off' },
    error: fieldState.error?.message,
    warning: parsed && !parsed.ok && parsed.tolerated !== undefined ? describe(parsed.problem) : undefined,
  }
}
