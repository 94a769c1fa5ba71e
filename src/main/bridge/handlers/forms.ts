import type { formMethods } from '../../../shared/contract/forms'
import { fileForm, openForm } from '../../filings/opened-forms'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

export const formHandlers = (services: Services): HandlersOf<typeof formMethods> => ({
  'forms.open': ({ formId }, visit) => openForm(services, visit, formId),
  'forms.file': (filing, visit) => fileForm(services, visit, filing),
})
