import type { RequestSummary } from '../../../shared/contract/requests'
import { foldForSearch, matchesSearch } from '../../../shared/text'

/**
 * What rows and slips print around a number, as in "Nr. 253150 (solicitarea 1002)". People type those words into the
 * search too.
 */
const AROUND_A_NUMBER = /(?:\b(?:nr|no|numar(?:ul)?|number|solicitarea|cererea|request)|#)[.:\s]*(?=\d)|^nr\.?$|[()]/g

export function requestsMatching(requests: RequestSummary[], typed: string) {
  const query = foldForSearch(typed).replace(AROUND_A_NUMBER, ' ')
  return requests.filter(
    ({ number, id, subject, status }) => query === '' || matchesSearch(`${number} ${id} ${subject} ${status}`, query),
  )
}
