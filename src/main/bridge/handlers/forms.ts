import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { formMethods } from '../../../shared/contract/forms'
import { CERTIFICATE_FORM_ID, offeredForm } from '../../../shared/forms/catalogue'
import type { FormModel } from '../../../shared/forms/model'
import { buildPayload } from '../../../shared/forms/payload'
import { fail, ok, type Result } from '../../../shared/result'
import type { FileRecord } from '../../backend/files'
import { fetchForm, storeForm } from '../../backend/forms'
import { fileRecordsOf } from '../../visit/attachments'
import { perVisit, type Visit } from '../../visit/visit'
import type { HandlersOf } from '../gate'

interface Copy {
  copyId: string
  form: FormModel
  /** Set once it is filed. */
  number?: string
}

const copiesOf = perVisit((): Copy[] => [])
/** By form and not by copy, so that starting again is no way round the warning. */
const unconfirmedFormIds = perVisit(() => new Set<number>())

/** Answers are kept by copy, and would land in the wrong fields of a description that has changed. */
function copyFor(visit: Visit, form: FormModel): Copy {
  const open = copiesOf(visit).find((copy) => copy.number === undefined && isDeepStrictEqual(copy.form, form))
  if (open) return open
  const copy = { copyId: randomUUID(), form }
  copiesOf(visit).push(copy)
  return copy
}

function recordsByPaper(visit: Visit, files: Record<string, string[] | undefined>) {
  const byPaper: Record<string, FileRecord[]> = {}
  for (const [name, attachmentIds = []] of Object.entries(files)) {
    const records = fileRecordsOf(visit, attachmentIds)
    if (!records.ok) return undefined
    byPaper[name] = records.value
  }
  return byPaper
}

async function send(visit: Visit, copy: Copy, payload: Record<string, unknown>): Promise<Result<{ number: string }>> {
  const filed = await storeForm(visit.api, payload)
  if (filed.ok) {
    copy.number = filed.value.number
    unconfirmedFormIds(visit).delete(copy.form.id)
  } else if (filed.failure.kind === 'unconfirmed') {
    unconfirmedFormIds(visit).add(copy.form.id)
  }
  return filed
}

export const formHandlers = (): HandlersOf<typeof formMethods> => ({
  async 'forms.open'({ formId }, visit) {
    const { citizen } = visit.session
    if (!citizen?.taxId) return fail('forbidden')
    if (formId === CERTIFICATE_FORM_ID || !offeredForm(formId, citizen.kind)) return fail('not-found')
    const form = await fetchForm(visit.api, formId, citizen.kind)
    if (!form.ok) return form
    const { copyId } = copyFor(visit, form.value)
    return ok({ copyId, form: form.value, unconfirmed: unconfirmedFormIds(visit).has(formId) })
  },

  'forms.file'({ copyId, resend, ...filing }, visit) {
    const copy = copiesOf(visit).find((candidate) => candidate.copyId === copyId)
    if (!copy) return fail('not-found')
    if (copy.number !== undefined) return ok({ number: copy.number })
    if (unconfirmedFormIds(visit).has(copy.form.id) && !resend) return fail('unconfirmed')
    const files = recordsByPaper(visit, filing.files)
    const payload = files && buildPayload(copy.form, { ...filing, files })
    return payload ? send(visit, copy, payload) : fail('invalid-input')
  },
})
