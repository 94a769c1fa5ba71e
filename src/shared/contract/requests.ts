import { z } from 'zod'
import { parseText } from '../values/text'
import { attachmentIds } from './attachments'
import type { HeldDocument } from './documents'
import { action, backendId, noInput, read, returns } from './method'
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

/** A list that was read before a filing lacks the request, and so invites a second filing. */
export const REQUEST_LISTS = ['requests.list', 'requests.recent'] as const

export const requestMethods = {
  /** All of them, newest first. */
  'requests.list': read({ access: 'citizen', input: noInput, output: returns<RequestSummary[]>() }),
  /** The few that changed last. */
  'requests.recent': read({ access: 'citizen', input: noInput, output: returns<RequestSummary[]>() }),
  'requests.open': read({ access: 'citizen', input: z.object({ id: backendId }), output: returns<RequestThread>() }),
  /** Text, files or both. Several files are sent as one PDF. */
  'requests.reply': action({
    access: 'citizen',
    citizenConfirms: 'reply',
    invalidates: [...REQUEST_LISTS, 'requests.open'],
    input: z
      .object({ id: backendId, text: typedOrBlank(parseText), attachmentIds })
      .refine((reply) => reply.text !== '' || reply.attachmentIds.length > 0),
    output: returns<null>(),
  }),
  'requests.document': action({
    access: 'citizen',
    citizenConfirms: 'nothing',
    input: z.object({ id: backendId, name: z.string().max(1000) }),
    output: returns<HeldDocument>(),
  }),
}
