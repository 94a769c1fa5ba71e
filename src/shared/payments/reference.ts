/** Short enough to read out at a counter, such as `3F9A-0C71-B2E4`. The same id always gives the same reference. */
export const referenceOf = (id: string) =>
  id
    .replaceAll('-', '')
    .slice(0, 12)
    .toUpperCase()
    .replace(/.{4}(?=.)/g, '$&-')
