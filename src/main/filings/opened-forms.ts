import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { InputOf } from '../../shared/contract'
import type { OpenedForm } from '../../shared/contract/forms'
import type { Filed } from '../../shared/contract/requests'
import { CERTIFICATE_FORM_ID, isOffered, type FormId } from '../../shared/forms/catalogue'
import type { FormModel } from '../../shared/forms/model'
import { buildPayload } from '../../shared/forms/payload'
import { fail, ok, type Result } from '../../shared/result'
import type { FileRecord } from '../backend/files'
import { fetchForm, storeForm } from '../backend/forms'
import type { Converter } from '../papers/converter'
import { fingerprintsOf, oneRecordOf } from '../papers/attachments'
import type { FilingParts } from './filing-parts'
import { fileRequest } from './filings'
import { perVisit, type Visit } from '../visit/visit'

interface FormInVisit extends OpenedForm {
  formId: FormId
  filed?: Filed
}

const openedFormsOf = perVisit((): FormInVisit[] => [])

export const findOpenedForm = (visit: Visit, id: string) =>
  openedFormsOf(visit).find(({ openingId }) => openingId === id)

/**
 * The page keeps its answers under the opened form's id. So a form keeps its id until it is filed, unless its
 * description has changed: the old answers would then land in the wrong fields.
 */
function remember(visit: Visit, formId: FormId, form: FormModel): FormInVisit {
  const earlier = openedFormsOf(visit).find((opened) => !opened.filed && isDeepStrictEqual(opened.form, form))
  if (earlier) return earlier
  const opened = { openingId: randomUUID(), formId, form }
  openedFormsOf(visit).push(opened)
  return opened
}

async function recordsByPaper(converter: Converter, visit: Visit, files: Record<string, string[] | undefined>) {
  const byPaper: Record<string, FileRecord[]> = {}
  for (const [name, attachmentIds = []] of Object.entries(files)) {
    const records = await oneRecordOf(converter, visit, attachmentIds)
    if (!records.ok) return records
    byPaper[name] = records.value
  }
  return ok(byPaper)
}

export async function openForm(
  { audit, config }: FilingParts,
  visit: Visit,
  formId: number,
): Promise<Result<OpenedForm>> {
  const { citizen } = visit.session
  if (!citizen?.taxId) return fail('forbidden')
  if (formId === CERTIFICATE_FORM_ID || !isOffered(formId, config.office.forms, citizen.kind)) return fail('not-found')
  const form = await fetchForm(visit.api, formId, citizen.kind)
  if (!form.ok) return form
  audit.record('filing.opened', { form: formId })
  const { openingId } = remember(visit, formId, form.value)
  return ok({ openingId, form: form.value })
}

export async function fileForm(
  parts: FilingParts,
  visit: Visit,
  { openingId, ...filing }: InputOf<'forms.file'>,
): Promise<Result<Filed>> {
  const opened = findOpenedForm(visit, openingId)
  if (!opened) return fail('not-found')
  if (opened.filed) return ok(opened.filed)
  const files = await recordsByPaper(parts.converter, visit, filing.files)
  if (!files.ok) return files
  const payload = buildPayload(opened.form, { ...filing, files: files.value }, parts.journal.nowMs())
  if (!payload) return fail('invalid-input')
  // The day and the backend's records of the uploads differ from one attempt to the next.
  const papers = opened.form.papers.map(({ name }) => fingerprintsOf(visit, filing.files[name] ?? []))
  const content = [buildPayload(opened.form, { ...filing, files: {} }, 0), papers]
  const filed = await fileRequest(parts, visit, opened.formId, { content, send: () => storeForm(visit.api, payload) })
  if (filed.ok) opened.filed = filed.value
  return filed
}
