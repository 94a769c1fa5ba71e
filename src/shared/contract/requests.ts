import { z } from 'zod'
import { parseText } from '../values/text'
import { attachmentIds } from './attachments'
import type { HeldDocument } from './documents'
import { backendId, method, noInput, resend, returns } from './method'
import { typedOrBlank } from './typed'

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

/** A request that the backend has on record. */
export interface Filed {
  /** What the backend answered a filing with, which is presumably the request's id. */
  number: string
  /** The registration number, once it is known. */
  registration?: string
  /** The backend's answer was lost, and the request was found in the account's list. */
  wasFound?: true
}

export interface RequestMessage {
  from: 'citizen' | 'office'
  /** Unchecked: draw it with `RichText`. */
  html: string
  sent: string
  documents: { id: string; name: string }[]
}

export interface RequestThread extends RequestSummary {
  applicant: string
  messages: RequestMessage[]
}

export const requestMethods = {
  /** All of them, newest first. */
  'requests.list': method({ access: 'citizen', input: noInput, output: returns<RequestSummary[]>() }),
  /** @deprecated Use `requests.list`. This gives the same as one text: each request's eight fields, joined by NUL. */
  'requests.listPacked': method({ access: 'citizen', input: noInput, output: returns<string>() }),
  /** The few that changed last. */
  'requests.recent': method({ access: 'citizen', input: noInput, output: returns<RequestSummary[]>() }),
  'requests.open': method({ access: 'citizen', input: z.object({ id: backendId }), output: returns<RequestThread>() }),
  /** Text, files or both. Several files are sent as one PDF. */
  'requests.reply': method({
    access: 'citizen',
    action: true,
    input: z
      .object({ id: backendId, text: typedOrBlank(parseText), attachmentIds, resend })
      .refine((reply) => reply.text !== '' || reply.attachmentIds.length > 0),
    output: returns<null>(),
  }),
  'requests.document': method({
    access: 'citizen',
    action: true,
    input: z.object({ id: backendId, name: z.string().max(1000) }),
    output: returns<HeldDocument>(),
  }),
}
