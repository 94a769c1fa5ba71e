// What each kind of filing holds, and where it shows once it has arrived.
import type { InputOf } from '../../shared/contract'
import type { Filed } from '../../shared/contract/requests'
import { timestampOf } from '../../shared/dates'
import type { FormId } from '../../shared/forms/catalogue'
import { mapResult, ok, type Result } from '../../shared/result'
import { sendSupportRequest } from '../backend/help'
import { listRequests, openRequest, sendReply } from '../backend/requests'
import { within } from '../base/waiting'
import { fileRecordsOf, fingerprintsOf, oneRecordOf } from '../papers/attachments'
import type { Journal } from '../sending/journal'
import { sendOnce } from '../sending/send-once'
import type { Sending } from '../sending/survey'
import type { Visit } from '../visit/visit'
import type { FilingParts } from './filing-parts'

/** The filing has succeeded by then, so its confirmation waits only briefly for the registration number. */
const NUMBER_DEADLINE_MS = 2000

/** Files a form or a certificate's application, and adds the registration number if the backend has given one. */
export async function fileRequest(
  { journal, audit }: FilingParts,
  visit: Visit,
  formId: FormId,
  request: Pick<Sending<Filed>, 'content' | 'send'>,
): Promise<Result<Filed>> {
  const list = async () =>
    mapResult(await listRequests(visit.api), (requests) =>
      requests.map(({ id, number, subject, created }) => ({ id: id || number, number, text: subject, date: created })),
    )
  const filed = await sendOnce(journal, visit, {
    ...request,
    of: 'request',
    about: [visit.session.account, `form ${formId}`],
    list,
    idOf: ({ number }) => number,
  })
  const outcome = filed.ok ? 'filed' : filed.failure.kind === 'unconfirmed' ? 'unknown' : 'not-filed'
  audit.record('filing.ended', { form: formId, outcome })
  if (!filed.ok) return filed
  const { number } = filed.value
  const listed = await within(NUMBER_DEADLINE_MS, list())
  // It is not known whether the backend answers with the request's id or with its registration number.
  const row = listed?.ok ? listed.value.find((one) => one.id === number || one.number === number) : undefined
  return row?.number ? ok({ number, registration: row.number }) : filed
}

export async function fileReply({ converter, journal }: FilingParts, visit: Visit, reply: InputOf<'requests.reply'>) {
  const { id, text, attachmentIds } = reply
  const files = await oneRecordOf(converter, visit, attachmentIds)
  if (!files.ok) return files
  return sendOnce(journal, visit, {
    of: 'reply',
    about: [visit.session.account, `reply to ${id}`],
    content: [text, fingerprintsOf(visit, attachmentIds)],
    send: () => sendReply(visit.api, id, text, files.value),
    // Messages have no ids, and the backend's order is not known.
    list: async () =>
      mapResult(await openRequest(visit.api, id), ({ messages }) =>
        messages
          .filter(({ from }) => from === 'citizen')
          .toSorted((a, b) => timestampOf(a.sent) - timestampOf(b.sent))
          .map(({ sent, documents }, position) => ({
            id: String(position),
            number: '',
            text: documents.map(({ name }) => name).join(', '),
            date: sent,
          }))
          .reverse(),
      ),
  })
}

/** No call lists support requests, so nothing can show that one arrived. A visitor is known only by their email. */
export function fileSupportRequest(journal: Journal, visit: Visit, request: InputOf<'help.sendRequest'>) {
  const { email, remarks, attachmentIds } = request
  const files = fileRecordsOf(visit, attachmentIds)
  if (!files.ok) return files
  return sendOnce(journal, visit, {
    of: 'support',
    about: [email.toLowerCase(), 'support'],
    content: [remarks, fingerprintsOf(visit, attachmentIds)],
    send: () => sendSupportRequest(visit.api, request, files.value, visit.session.citizen !== undefined),
  })
}
