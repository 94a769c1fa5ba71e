import { z } from 'zod'
import type { SupportRequest } from '../../shared/contract/help'
import { phoneParts } from '../../shared/values'
import type { Api } from './api'
import type { FileRecord } from './files'
import { list, text } from './wire'

/** The only section whose name is known. Its questions are about getting into an account. */
const FAQ_SECTION = 'RECUPERARE_PAROLA_PAGE'

const faq = z
  .object({ title: text, name: text, description: text })
  .transform(({ title, name, description }) => ({ title: title || name, html: description }))

const ticket = z
  .object({ id: text, date: text })
  .transform(({ id, date }) => ({ reference: id === '' ? null : [id, date].filter(Boolean).join('/') }))

export function fetchFaqs(api: Api) {
  const titled = list(faq).transform((faqs) => faqs.filter(({ title }) => title.trim() !== ''))
  return api.getOptional(`/api/getFAQPageSlug/${FAQ_SECTION}`, titled)
}

/** The number as a clerk in Romania would dial it. */
function dialled(phone: string) {
  const { isoCode, nationalNumber, internationalNumber } = phoneParts(phone)
  return isoCode === 'ro' ? nationalNumber : internationalNumber
}

export function sendSupportRequest(api: Api, request: SupportRequest, files: FileRecord[], isSignedIn: boolean) {
  const payload = {
    nume: request.surname,
    prenume: request.firstName,
    telefon: dialled(request.phone),
    email: request.email,
    observatii: request.remarks,
    documente_fotografii_source: JSON.stringify(files),
    files: { documente_fotografii: files },
  }
  // The signed-in call is assumed to take the public one's payload.
  return api.commit(isSignedIn ? '/api/dgitl/suport-online' : '/api/suport-online', payload, ticket)
}
