import { t } from 'i18next'
import { get, useFormContext, useFormState, useWatch } from 'react-hook-form'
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

type Texts = Record<string, string | undefined>

/**
 * Binds a text field to its form. The form holds the text as typed; a problem that only warns lets it through.
 * The element keeps its own text, so a key press draws the field again only if it changes its message. A screen that
 * watches the value, for example to say what is missing, is still drawn again at every key.
 */
export function useParsedField({ name, optional, parse, check }: ParsedFieldOptions) {
  function validate(text = '') {
    if (optional && text.trim() === '') return true
    const parsed = parse(text)
    if (!parsed.ok && parsed.tolerated === undefined) return describe(parsed.problem)
    return check?.(text) ?? true
  }
  function toleratedProblem(text = '') {
    const parsed = parse(text)
    return !parsed.ok && parsed.tolerated !== undefined ? parsed.problem : undefined
  }

  const { control, register } = useFormContext<Texts>()
  // Reading a part of the form's state subscribes to it. `getFieldState` reads every part, and would draw every field at each validation.
  const { errors, touchedFields } = useFormState({ control, name, exact: true })
  const error: unknown = get(errors, `${name}.message`)
  const isTouched = Boolean(get(touchedFields, name))
  const problem = useWatch({ control, name, exact: true, compute: toleratedProblem })
  // Given no `value`, a form that lacks one would take whatever the element last held.
  const bound = register(name, { validate, value: '' })
  return {
    input: { ...bound, required: !optional, spellCheck: false, autoComplete: 'off' },
    error: typeof error === 'string' ? error : undefined,
    warning: isTouched && problem ? describe(problem) : undefined,
  }
}
