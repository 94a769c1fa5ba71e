// A form as `getFormInit` describes it, and short ways to write one.

export interface Element {
  directive: 'input-element' | 'textarea-element' | 'select-element'
  type?: string
  placeholder: string
  required: boolean
  key: string
  section: string
  ngModel: string
  values?: { id: number; name: string }[]
  customCss: string
}

interface SubSection {
  headerInfo: string | null
  items: Element[]
}

export type Section =
  | (SubSection & { customTemplate: 'formElements' })
  | {
      customTemplate: 'subFormElements'
      headerInfo: null
      keyCheck: string
      items_arr: Record<number, SubSection[]>
    }

export interface Slot {
  name: string
  label: string
  required: boolean
}

export type Taxpayer = 'person' | 'company'

export interface Form {
  id: number
  subject: string
  /** Without it, the form serves both kinds of taxpayer. */
  only?: Taxpayer
  sections: Section[]
  slots: Slot[]
}

const element = (directive: Element['directive'], key: string, placeholder: string): Element => ({
  directive,
  placeholder,
  required: true,
  key,
  section: 'informatii',
  ngModel: `values.informatii.${key}`,
  customCss: directive === 'textarea-element' ? 'col-md-12' : 'col-md-6',
})

const input = (type: string) => (key: string, label: string) => ({ ...element('input-element', key, label), type })
export const text = input('text')
export const number = input('number')
export const date = input('date')
export const textarea = (key: string, label: string) => element('textarea-element', key, label)

/** Options are numbered from 1, unless they come with their ids. */
export const select = (key: string, label: string, options: (string | [number, string])[]): Element => ({
  ...element('select-element', key, label),
  values: options.map((option, at) =>
    typeof option === 'string' ? { id: at + 1, name: option } : { id: option[0], name: option[1] },
  ),
})
export const yesNo = (key: string, label: string) => select(key, label, ['Da', 'Nu'])

export const optional = <T extends Element | Slot>(item: T): T => ({ ...item, required: false })

/**
 * Moves an element to another group of the payload. Its `ngModel` has no `values.` prefix, because the backend sends
 * paths both with and without it.
 */
export const inGroup = (group: string, item: Element): Element => ({
  ...item,
  section: group,
  ngModel: `${group}.${item.key}`,
})

export const section = (headerInfo: string | null, ...items: Element[]) =>
  ({ customTemplate: 'formElements', headerInfo, items }) as const

/** `branches` is indexed by the answer to `keyCheck`, and may be an object or an array. */
export const when = (keyCheck: string, branches: Record<number, SubSection[]>): Section => ({
  customTemplate: 'subFormElements',
  headerInfo: null,
  keyCheck,
  items_arr: branches,
})

export const slot = (name: string, label: string): Slot => ({ name, label, required: true })
