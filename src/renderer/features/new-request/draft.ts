import type { Attachment } from '../../../shared/contract/attachments'
import type { Filing } from '../../../shared/forms/payload'

/** Everything entered in a form so far. Field names in the page are paths into it. */
export type Draft = Filing<Attachment>

export const blankDraft = (): Draft => ({
  values: {},
  rows: {},
  files: {},
  homeAddressId: '',
  officeAddressId: '',
  declarations: { truthful: false, electronicActs: false, privacy: false },
})

export const isBegun = ({ values, files }: Draft) =>
  Object.values(values).some(Boolean) || Object.values(files).some((attached) => attached?.length)

declare module '../../platform/drafts' {
  interface Drafts {
    [openedForm: `form ${string}`]: Draft
  }
}
