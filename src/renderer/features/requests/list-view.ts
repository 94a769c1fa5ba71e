import type { RequestSummary } from '../../../shared/contract/requests'
import { requestsMatching } from '../../widgets/requests/matching'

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

export const requestsInView = (requests: RequestSummary[], view: ListView) =>
  requestsMatching(requests, view.query).filter(({ status }) => view.status === '' || status === view.status)
