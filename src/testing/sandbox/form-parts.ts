// Short ways to write the parts of a form's description, under the backend's field names.

/** A part as the backend sends it. `more` adds to it, or replaces its fields. */
export type Part = Record<string, unknown>

/** A required line of text. `{ type: 'number' }`, `{ type: 'date' }` and `{ required: false }` make others. */
export const input = (key: string, label: string, more?: Part): Part => ({
  directive: 'input-element',
  type: 'text',
  placeholder: label,
  required: true,
  key,
  section: 'informatii',
  ngModel: `values.informatii.${key}`,
  ...more,
})

/** Options are numbered from 1. */
export const select = (key: string, label: string, options: string[], more?: Part): Part =>
  input(key, label, {
    directive: 'select-element',
    values: options.map((name, at) => ({ id: at + 1, name })),
    ...more,
  })

export const section = (heading: string | null, ...items: Part[]): Part => ({
  headerInfo: heading,
  customTemplate: 'formElements',
  items,
})

/** The sections that each option of the select with this `key` opens, by the option's number. */
export const branches = (key: string, sectionsByOption: Record<number, Part[]>): Part => ({
  headerInfo: null,
  customTemplate: 'subFormElements',
  keyCheck: key,
  items_arr: sectionsByOption,
})

/** A required paper. */
export const paper = (name: string, label: string, more?: Part): Part => ({ name, label, required: true, ...more })
