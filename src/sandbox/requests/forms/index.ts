import type { Form, Taxpayer } from './description'
import { optional, slot } from './description'
import { FEE_FORMS } from './fees'
import { OTHER_FORMS } from './other'
import { PROPERTY_FORMS } from './property'
import { VEHICLE_FORMS } from './vehicles'

export const FORMS = [...PROPERTY_FORMS, ...VEHICLE_FORMS, ...FEE_FORMS, ...OTHER_FORMS]

const companyPapers = optional(slot('cui', 'Certificatul de înregistrare al firmei'))

/** The form as one kind of taxpayer sees it: where an identity card is asked for, a company may add its own papers. */
export function findForm(id: number, taxpayer: Taxpayer): Form | undefined {
  const form = FORMS.find((form) => form.id === id && (form.only ?? taxpayer) === taxpayer)
  if (!form || taxpayer === 'person') return form
  return { ...form, slots: form.slots.flatMap((paper) => (paper.name === 'ci' ? [paper, companyPapers] : paper)) }
}
