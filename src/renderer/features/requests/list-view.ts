import type { RequestSummary } from '../../../shared/contract/requests'
import { foldForSearch, matchesSearch } from '../../../shared/text'
export interface ListView {
  query: string
  status: string
  page: number
}

export const WHOLE_LIST: ListView = { query: '', status: '', page: 0 }

declare module '../../platform/drafts' {
  interface Drafts {
    /** Where the list was left. */
    requestList: ListView
  }
}

/**
 * The route state that takes the list up where it was left. Every other way in shows it whole: a forgotten filter
 * could hide a request just filed, and it would be filed again.
 */
export const RESUME = 'resume'

/**
 * What rows and slips print around a number, as in "Nr. 253150 (solicitarea 1002)". People type those words into the
 * search too.
 */
const AROUND_A_NUMBER = /(?:\b(?:nr|no|numar(?:ul)?|number|solicitarea|cererea|request)|#)[.:\s]*(?=\d)|^nr\.?$|[()]/g

export function requestsInView(requests: RequestSummary[], view: ListView) {
  const query = foldForSearch(view.query).replace(AROUND_A_NUMBER, ' ')
  return requests.filter(
    ({ number, id, subject, status }) =>
      (view.status === '' || status === view.status) &&
      (query === '' || matchesSearch(`${number} ${id} ${subject} ${status}`, query)),
  )
}
