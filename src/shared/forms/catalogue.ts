// No call serves the list of forms: the backend expects its clients to know it. An office's config may change it.
import type { Wording } from '../guide'

export const TAXPAYERS = ['person', 'company'] as const
export type Taxpayer = (typeof TAXPAYERS)[number]

/** It has a screen and calls of its own. */
export const CERTIFICATE_FORM_ID = 1
export const VEHICLE_CERTIFICATE_FORM_ID = 32

export const FORM_GROUPS = ['property', 'vehicles', 'fines', 'fees', 'other'] as const
export type FormGroup = (typeof FORM_GROUPS)[number]

const BUILT_IN = {
  property: [1, 2, 3, 8, 9, 10, 11, 15, 30],
  vehicles: [4, 5, 6, 18, 21, 27, 28, 32],
  fines: [19, 20],
  fees: [16, 33, 17, 22, 31, 23, 34],
  other: [13, 14, 24, 25, 26, 29],
} as const

/** The backend's number for a form. */
export type FormId = number
export type BuiltInFormId = (typeof BUILT_IN)[FormGroup][number]

export const FORM_IDS: BuiltInFormId[] = FORM_GROUPS.flatMap((group) => BUILT_IN[group])

export const asBuiltIn = (id: unknown) => FORM_IDS.find((builtIn) => builtIn === id)

const ONLY_FOR: Record<Taxpayer, FormId[]> = {
  person: [8, 9, 10, 11, 15],
  company: [30, 16, 33, 17, 31],
}

export interface CatalogueForm {
  id: FormId
  group: FormGroup
  /** Without it, the form is for both kinds of taxpayer. */
  for?: Taxpayer
  /** The texts are the office's own. A built-in form has ours for those that are missing. */
  title?: Wording
  when?: Wording
  keywords?: string
}

/** An entry of the config's `office.forms`. */
export type FormChange = Partial<CatalogueForm> & { id: FormId; withdrawn?: boolean }

/** The forms on offer to this taxpayer, or to anyone. */
export function catalogueOf(changes: FormChange[], taxpayer?: Taxpayer): CatalogueForm[] {
  const builtIn = FORM_GROUPS.flatMap((group) =>
    BUILT_IN[group].map((id) => ({ id, group, for: TAXPAYERS.find((kind) => ONLY_FOR[kind].includes(id)) })),
  )
  const forms = new Map<FormId, CatalogueForm>(builtIn.map((form) => [form.id, form]))
  for (const { withdrawn, ...change } of changes) {
    if (withdrawn) forms.delete(change.id)
    else forms.set(change.id, { group: 'other', ...forms.get(change.id), ...change })
  }
  return [...forms.values()].filter((form) => !taxpayer || (form.for ?? taxpayer) === taxpayer)
}

/** False for a form that does not exist, is withdrawn, or is for the other kind of taxpayer. */
export const isOffered = (id: FormId, changes: FormChange[], taxpayer?: Taxpayer) =>
  catalogueOf(changes, taxpayer).some((form) => form.id === id)
