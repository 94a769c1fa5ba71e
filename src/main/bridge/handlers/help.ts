import type { helpMethods } from '../../../shared/contract/help'
import { fetchFaqs } from '../../backend/help'
import { fileSupportRequest } from '../../filings/filings'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

export const helpHandlers = ({ journal }: Services): HandlersOf<typeof helpMethods> => ({
  'help.faqs': (_input, { api }) => fetchFaqs(api),
  'help.sendRequest': (request, visit) => fileSupportRequest(journal, visit, request),
})
