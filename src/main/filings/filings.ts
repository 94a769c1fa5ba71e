// What each kind of filing is about, and where it shows once it has arrived.
import type { Filed } from '../../shared/contract/requests'
import { timestampOf } from '../../shared/dates'
import type { FormId } from '../../shared/forms/catalogue'
import { ok, type Result } from '../../shared/result'
import { foldForComparing } from '../../shared/text'
import { isSubjectOf } from '../../shared/forms/request-subjects'
import { listRequests, openRequest, replyTextOf } from '../backend/requests'
import { within } from '../base/waiting'
import { fileOnce, type Filing } from '../sending/file-once'
import type { FilingRecord } from '../sending/filing-records'
import type { Journal } from '../sending/journal'
import type { Visit } from '../visit/visit'

/** The filing has succeeded by then, so its confirmation waits only briefly for the registration number. */
const NUMBER_DEADLINE_MS = 2000

const accountOf = ({ session: { citizen } }: Visit) => citizen?.taxId || (citizen?.email ?? '')

async function requestRecords({ api }: Visit, formId: FormId): Promise<FilingRecord<Filed>[] | undefined> {
  const listed = await listRequests(api)
  if (!listed.ok) return undefined
  // Ids count up, while many requests can have the same date.
  const newestFirst = listed.value.toSorted((a, b) => Number(b.id) - Number(a.id) || 0)
  return newestFirst.map(({ id, number, subject, created }) => ({
    id,
    number,
    atMs: () => timestampOf(created),
    fits: isSubjectOf(formId, subject),
    value: { number: id, ...(number && { registration: number }), wasFound: true },
  }))
}

type Request = Pick<Filing<Filed>, 'about' | 'content' | 'resend' | 'send'> & { formId: FormId }

/** Files a form or a certificate's application, and adds the registration number if the backend has given one. */
export async function fileRequest(
  journal: Journal,
  visit: Visit,
  { formId, ...request }: Request,
): Promise<Result<Filed>> {
  const records = () => requestRecords(visit, formId)
  const idOf = ({ number }: Filed) => number
  const filed = await fileOnce(journal, visit, {
    ...request,
    kind: `form ${formId}`,
    account: accountOf(visit),
    records,
    idOf,
  })
  if (!filed.ok || filed.value.wasFound) return filed
  const { number } = filed.value
  // It is not known whether the backend answers with the request's id or with its registration number.
  const record = (await within(NUMBER_DEADLINE_MS, records()))?.find(
    (one) => one.id === number || one.number === number,
  )
  return record?.number ? ok({ number, registration: record.number }) : filed
}

type Message<Value> = Pick<Filing<Value>, 'resend' | 'send'> & { text: string }

export function fileReply(journal: Journal, visit: Visit, requestId: string, { text, ...reply }: Message<null>) {
  const wording = foldForComparing(replyTextOf(text))
  async function records() {
    const thread = await openRequest(visit.api, requestId)
    if (!thread.ok) return undefined
    // Messages have no ids, and the backend's order is not known.
    const own = thread.value.messages.filter(({ from }) => from === 'citizen')
    return own
      .toSorted((a, b) => timestampOf(a.sent) - timestampOf(b.sent))
      .map(({ html, sent }, position) => ({
        id: String(position),
        number: '',
        atMs: () => timestampOf(sent),
        fits: foldForComparing(html.replace(/<[^<>]*>|&#?\w+;/g, '')) === wording,
        value: null,
      }))
      .reverse()
  }
  const kind = `reply to ${requestId}` as const
  return fileOnce(journal, visit, { ...reply, kind, account: accountOf(visit), about: [], content: [text], records })
}

/** No call lists support requests, so a doubt about one is never resolved. A visitor is known only by their email. */
export function fileSupportRequest<Value>(
  journal: Journal,
  visit: Visit,
  email: string,
  { text, ...request }: Message<Value>,
) {
  const records = () => Promise.resolve(undefined)
  return fileOnce(journal, visit, {
    ...request,
    kind: 'support',
    account: email.toLowerCase(),
    about: [],
    content: [text],
    records,
  })
}
