// No call serves the list of forms: the backend expects its clients to know it.

export type Taxpayer = 'person' | 'company'

/** It has a screen and calls of its own. */
export const CERTIFICATE_FORM_ID = 1

const GROUPS = [
  { group: 'property', ids: [1, 2, 3, 8, 9, 10, 11, 15, 30] },
  { group: 'vehicles', ids: [4, 5, 6, 18, 21, 27, 28, 32] },
  { group: 'fines', ids: [19, 20] },
  { group: 'fees', ids: [16, 33, 17, 22, 31, 23, 34] },
  { group: 'other', ids: [13, 14, 24, 25, 26, 29] },
] as const

export type FormGroup = (typeof GROUPS)[number]['group']
export type FormId = (typeof GROUPS)[number]['ids'][number]

export const FORM_IDS: FormId[] = GROUPS.flatMap(({ ids }) => ids)

const CLOSED_TO: Record<Taxpayer, FormId[]> = {
  person: [30, 16, 33, 17, 31],
  company: [8, 9, 10, 11, 15],
}

export function catalogueFor(taxpayer: Taxpayer): { group: FormGroup; ids: FormId[] }[] {
  return GROUPS.map(({ group, ids }) => ({ group, ids: ids.filter((id) => !CLOSED_TO[taxpayer].includes(id)) }))
}

/** Undefined for a form that does not exist, is switched off, or is for the other kind of taxpayer. */
export function offeredForm(id: number, taxpayer: Taxpayer): FormId | undefined {
  return catalogueFor(taxpayer)
    .flatMap(({ ids }) => ids)
    .find((offered) => offered === id)
}
