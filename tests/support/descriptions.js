// Form descriptions that the sandbox does not serve.

export const input = (key, placeholder, more) => ({
  directive: 'input-element',
  type: 'text',
  placeholder,
  required: true,
  key,
  section: 'informatii',
  ngModel: `values.informatii.${key}`,
  ...more,
})

/** Options are numbered from 1. */
export const select = (key, placeholder, names, more) =>
  input(key, placeholder, {
    directive: 'select-element',
    values: names.map((name, at) => ({ id: at + 1, name })),
    ...more,
  })

export const section = (headerInfo, ...items) => ({ headerInfo, customTemplate: 'formElements', items })

export const branches = (keyCheck, itemsByValue) => ({
  headerInfo: null,
  customTemplate: 'subFormElements',
  keyCheck,
  items_arr: itemsByValue,
})

/** Makes the sandbox answer every `getFormInit` with `data`. */
export const serveDescription = (sandbox, data) =>
  sandbox.fault({ path: '/api/dgitl/getFormInit', kind: 'reply', body: { status_code: 200, errors: false, data } })
