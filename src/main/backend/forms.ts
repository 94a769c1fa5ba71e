import { z } from 'zod'
import type { Taxpayer } from '../../shared/forms/catalogue'
import { readDescription } from '../../shared/forms/description'
import type { FormModel } from '../../shared/forms/model'
import { fail, ok, type Result } from '../../shared/result'
import type { Api } from './api'
import { id } from './wire'

export const TAXPAYER_WORDS: Record<Taxpayer, string> = { person: 'persoanaFizica', company: 'persoanaJuridica' }

export const formPath = (formId: number, taxpayer: Taxpayer) =>
  `/api/dgitl/getFormInit/${TAXPAYER_WORDS[taxpayer]}/${formId}`

export async function fetchForm(api: Api, formId: number, taxpayer: Taxpayer): Promise<Result<FormModel>> {
  const data = await api.get(formPath(formId, taxpayer), z.unknown())
  if (!data.ok) return data
  const form = readDescription(formId, data.value)
  return form ? ok(form) : fail('unexpected')
}

const filed = z.object({ id }).transform(({ id }) => ({ number: id }))

export const storeForm = (api: Api, payload: Record<string, unknown>) =>
  api.commit('/api/dgitl/storeForm', payload, filed)
