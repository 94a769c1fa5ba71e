// What the office tells people before they know which form they need: errands, and how to reach or pay the office.
import type { CertificateApplication } from './contract/certificate'
import type { Language } from './preferences'

/** The same text in each language. */
export type Wording = Record<Language, string>

export const ERRAND_ICONS = ['vehicle', 'building', 'family', 'exemption', 'money', 'document'] as const

/** One button of a step, which opens a form. */
export interface FormChoice {
  id: number
  /** Without one, the button carries the form's title. */
  label?: Wording
  /** For the fiscal certificate, which then opens with this purpose chosen. */
  purpose?: CertificateApplication['purpose']
}

export const STEP_PLACES = ['payments', 'requests', 'counter'] as const
export type StepPlace = (typeof STEP_PLACES)[number]

/** Its buttons come from `forms` or from `goTo`. A step that is done at another institution has neither. */
export interface ErrandStep {
  title: Wording
  text?: Wording
  deadline?: Wording
  papers: Wording[]
  forms: FormChoice[]
  goTo?: StepPlace
}

/** Something that happened in a person's life, and what to do about it at the tax office, in order. */
export interface Errand {
  id: string
  icon: (typeof ERRAND_ICONS)[number]
  title: Wording
  summary: Wording
  /** The words that matter most to the search, in any language. */
  keywords: string
  steps: ErrandStep[]
}

/** Whatever the office has not supplied is absent or empty, and is not shown. */
export interface OfficeInformation {
  address?: Wording
  phone?: Wording
  email?: string
  hours: { days: Wording; time: Wording }[]
  counters: { name: Wording; handles: Wording }[]
  cashDesk?: Wording
  transfer?: { beneficiary: Wording; taxId?: string; accounts: { purpose: Wording; iban: string }[] }
  paymentSite?: string
}
