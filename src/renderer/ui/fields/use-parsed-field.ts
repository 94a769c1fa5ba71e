import { t } from 'i18next'
import { get, useFormContext, useFormState, useWatch } from 'react-hook-form'
import type { Parsed, Problem } from '../../../shared/values'
import type { Doubt, FindDoubt } from '../../../shared/values/doubts'
import { useDoubtFinder } from './doubts'

export type Parser = (text: string) => Parsed<unknown>

export interface ParsedFieldOptions {
  name: string
  /** Names the field when the form asks about its answer. */
  label?: string
  optional?: boolean
  mayBeBlank?: boolean
  parse: Parser
  /** A further rule, such as two passwords being the same. Returns the message, or undefined if all is well. */
  check?: (text: string) => string | undefined
  /** Finds an answer unlikely. The field and its form then ask whether it is right. */
  doubt?: FindDoubt
  /** The names of the other fields that `doubt` looks at. */
  comparedWith?: string[]
}

const describe = ({ code, params }: Problem) => t(`values.${code}`, params ?? {})

const describeWarning = (warning: Problem | Doubt) =>
  typeof warning === 'string' ? `${t('checks.isRight')} ${t(`checks.unlikely.${warning}`)}` : describe(warning)

type Texts = Record<string, string | undefined>

/**
 * Binds a text field to its form. The form holds the text as typed; a problem that only warns lets it through.
 * The element keeps its own text, so a key press draws the field again only if it shows an error or its message
 * changes. A screen that watches the value, for example to say what is missing, is still drawn again at every key.
 */
export function useParsedField(options: ParsedFieldOptions) {
  const { name, label = '', parse, check, doubt, comparedWith = [] } = options
  const optional = options.optional || options.mayBeBlank
  function validate(text = '') {
    if (optional && text.trim() === '') return true
    const parsed = parse(text)
    if (!parsed.ok && parsed.tolerated === undefined) return describe(parsed.problem)
    return check?.(text) ?? true
  }
  function warningAbout(text = '') {
    const parsed = parse(text)
    if (parsed.ok) return doubt?.(text, new Date())
    return parsed.tolerated === undefined ? undefined : parsed.problem
  }

  const { control, register, getValues } = useFormContext<Texts>()
  // Reading a part of the form's state subscribes to it. `getFieldState` reads every part, and would draw every field at each validation.
  const { errors, touchedFields } = useFormState({ control, name, exact: true })
  const error: unknown = get(errors, `${name}.message`)
  const isTouched = Boolean(get(touchedFields, name))
  const warning = useWatch({
    control,
    name: [name, ...comparedWith],
    exact: true,
    compute: ([text]) => warningAbout(text),
  })
  useDoubtFinder(name, () => {
    const text = getValues(name) ?? ''
    const found = doubt?.(text, new Date())
    return found && { name, label, text, doubt: found }
  })
  // Given no `value`, a form that lacks one would take whatever the element last held.
  const bound = register(name, { validate, value: '' })
  return {
    input: { ...bound, required: !optional, spellCheck: false, autoComplete: 'off' },
    error: typeof error === 'string' ? error : undefined,
    warning: isTouched && warning ? describeWarning(warning) : undefined,
  }
}
