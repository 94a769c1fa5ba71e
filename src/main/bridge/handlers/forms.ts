import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { formMethods } from '../../../shared/contract/forms'
import { CERTIFICATE_FORM_ID, offeredForm } from '../../../shared/forms/catalogue'
import type { FormModel } from '../../../shared/forms/model'
import { buildPayload } from '../../../shared/forms/payload'
import { fail, ok } from '../../../shared/result'
import type { FileRecord } from '../../backend/files'
import { fetchForm, storeForm } from '../../backend/forms'
import type { Converter } from '../../papers/converter'
import { oneRecordOf } from '../../visit/attachments'
import { fileOnce } from '../../visit/file-once'
import { perVisit, type Visit } from '../../visit/visit'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

interface Copy {
  copyId: string
  form: FormModel
  /** Set once it is filed. */
  number?: string
}

const copiesOf = perVisit((): Copy[] => [])

/** Answers are kept by copy, and would land in the wrong fields of a description that has changed. */
function copyFor(visit: Visit, form: FormModel): Copy {
  const open = copiesOf(visit).find((copy) => copy.number === undefined && isDeepStrictEqual(copy.form, form))
  if (open) return open
  const copy = { copyId: randomUUID(), form }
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

export const formHandlers = ({ converter }: Services): HandlersOf<typeof formMethods> => ({
  async 'forms.open'({ formId }, visit) {
    const { citizen } = visit.session
    if (!citizen?.taxId) return fail('forbidden')
    if (formId === CERTIFICATE_FORM_ID || !offeredForm(formId, citizen.kind)) return fail('not-found')
    const form = await fetchForm(visit.api, formId, citizen.kind)
    if (!form.ok) return form
    const { copyId } = copyFor(visit, form.value)
    return ok({ copyId, form: form.value })
  },

  async 'forms.file'({ copyId, resend, ...filing }, visit) {
    const copy = copiesOf(visit).find((candidate) => candidate.copyId === copyId)
    if (!copy) return fail('not-found')
    if (copy.number !== undefined) return ok({ number: copy.number })
    const files = await recordsByPaper(converter, visit, filing.files)
    if (!files.ok) return files
    const payload = buildPayload(copy.form, { ...filing, files: files.value }, Date.now())
    if (!payload) return fail('invalid-input')
    const filed = await fileOnce(visit, { subject: `form ${copy.form.id}`, resend }, () =>
      storeForm(visit.api, payload),
    )
    if (filed.ok) copy.number = filed.value.number
    return filed
  },
})
