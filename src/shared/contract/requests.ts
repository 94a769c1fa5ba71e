import { method, noInput, returns } from './method'

/** What the backend left out is an empty string. Dates are as it spelled them: show them with `displayDate`. */
export interface RequestSummary {
  id: string
  /** The registration number, which is what the citizen and the clerks go by. */
  number: string
  subject: string
  /** Staff invent statuses and pick their colours, so none is known in advance. */
  status: string
  statusBackground: string
  statusForeground: string
  created: string
  updated: string
}

export const requestMethods = {
  /** All of them, newest first. */
  'requests.list': method({ access: 'citizen', input: noInput, output: returns<RequestSummary[]>() }),
}
