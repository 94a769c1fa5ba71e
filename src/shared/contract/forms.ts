import { z } from 'zod'
import { MAX_ROWS, type FormModel } from '../forms/model'
import { attachmentId } from './attachments'
import { action, backendId, longText, read, returns } from './method'
import { REQUEST_LISTS, type Filed } from './requests'

/**
 * A form that main has opened, and that can be filed once. Opening it again gives the same one, unless it has been
 * filed or the backend's description of it has changed.
 */
export interface OpenedForm {
  /** The id of this opening of the form. It changes once the form is filed. */
  openingId: string
  form: FormModel
}

/** The engine's name for a field, a topic or a paper. */
const name = z.string().regex(/^[ftp]\d+(r\d+)?$/)

export const formMethods = {
  'forms.open': read({ access: 'citizen', input: z.object({ formId: z.int() }), output: returns<OpenedForm>() }),
  /** A form that is already filed gives its number again, and nothing is sent. */
  'forms.file': action({
    access: 'citizen',
    citizenConfirms: 'file',
    invalidates: REQUEST_LISTS,
    input: z.object({
      openingId: z.uuid(),
      values: z.record(name, z.union([longText, z.boolean()]).optional()),
      rows: z.record(name, z.array(z.int().nonnegative()).max(MAX_ROWS).optional()),
      incomplete: z.record(name, z.boolean().optional()).optional(),
      files: z.record(name, z.array(attachmentId).optional()),
      homeAddressId: backendId,
      officeAddressId: backendId.or(z.literal('')),
      declarations: z.object({ truthful: z.boolean(), electronicActs: z.boolean(), privacy: z.boolean() }),
    }),
    output: returns<Filed>(),
  }),
}
