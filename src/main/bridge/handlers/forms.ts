import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { formMethods } from '../../../shared/contract/forms'
import type { Filed } from '../../../shared/contract/requests'
import { CERTIFICATE_FORM_ID, offeredForm, type FormId } from '../../../shared/forms/catalogue'
import { gistOf } from '../../../shared/forms/gist'
import type { FormModel } from '../../../shared/forms/model'
import { buildPayload } from '../../../shared/forms/payload'
import { fail, ok } from '../../../shared/result'
import type { FileRecord } from '../../backend/files'
import { fetchForm, storeForm } from '../../backend/forms'
import type { Converter } from '../../papers/converter'
import { oneRecordOf } from '../../visit/attachments'
import { fileRequest } from '../../visit/filings'
import { perVisit, type Visit } from '../../visit/visit'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

interface Copy {
  copyId: string
  formId: FormId
  form: FormModel
  filed?: Filed
}

export const copiesOf = perVisit((): Copy[] => [])

/** Answers are kept by copy, and would land in the wrong fields of a description that has changed. */
function copyFor(visit: Visit, formId: FormId, form: FormModel): Copy {
  const open = copiesOf(visit).find((copy) => !copy.filed && isDeepStrictEqual(copy.form, form))
  if (open) return open
  const copy = { copyId: randomUUID(), formId, form }
  copiesOf(visit).push(copy)
  return copy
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

export const formHandlers = ({ converter, journal }: Services): HandlersOf<typeof formMethods> => ({
  async 'forms.open'({ formId }, visit) {
    const { citizen } = visit.session
    if (!citizen?.taxId) return fail('forbidden')
    const offered = offeredForm(formId, citizen.kind)
    if (!offered || offered === CERTIFICATE_FORM_ID) return fail('not-found')
    const form = await fetchForm(visit.api, formId, citizen.kind)
    if (!form.ok) return form
    const { copyId } = copyFor(visit, offered, form.value)
    return ok({ copyId, form: form.value })
  },

  async 'forms.file'({ copyId, resend, ...filing }, visit) {
    const copy = copiesOf(visit).find((candidate) => candidate.copyId === copyId)
    if (!copy) return fail('not-found')
    if (copy.filed) return ok(copy.filed)
    const files = await recordsByPaper(converter, visit, filing.files)
    if (!files.ok) return files
    const payload = buildPayload(copy.form, { ...filing, files: files.value }, journal.nowMs())
    if (!payload) return fail('invalid-input')
    const send = () => storeForm(visit.api, payload)
    const filed = await fileRequest(journal, visit, { formId: copy.formId, ...gistOf(copy.form, filing), resend, send })
    if (filed.ok) copy.filed = filed.value
    return filed
  },
})
