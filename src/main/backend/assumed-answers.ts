// What we assume of each reading call's answer, for the backend check. The parsers beside this file accept far more.
// These shapes are strict, so that the check reports every difference.
import { boolean, id, ignored, list, number, object, optional, text, type Shape } from './shape'

const all = (shape: Shape, ...names: string[]) => Object.fromEntries(names.map((name) => [name, shape]))

const answer = (data: Shape, beside: Record<string, Shape> = {}) =>
  object({ status_code: number, data, errors: ignored, message: ignored, ...beside })

const user = object({
  ...all(text, 'nume', 'prenume', 'email', 'telefon', 'dialcode', 'isocode', 'international_number'),
  ...all(optional(text), 'ci_serie', 'ci_numar', 'f_nume', 'f_reg_com'),
  cnp: id,
  type: number,
})

const address = object({
  ...all(id, 'id', 'numar'),
  ...all(number, 'type', 'judet', 'sector'),
  ...all(text, 'oras', 'strada', 'judet_name'),
  ...all(optional(id), 'bloc', 'scara', 'etaj', 'apartament'),
  ...all(optional(text), 'observatii', 'sector_name'),
})

const formElement = object({
  ...all(text, 'directive', 'placeholder', 'key'),
  ...all(optional(text), 'type', 'section', 'ngModel', 'customCss'),
  required: boolean,
  values: optional(list(object({ id, name: text }))),
})

const formSection = object({
  customTemplate: text,
  ...all(optional(text), 'headerInfo', 'keyCheck'),
  items: optional(list(formElement)),
  items_arr: optional(list(optional(list(object({ headerInfo: optional(text), items: list(formElement) }))))),
})

const request = {
  reg_numar: id,
  ...all(text, 'subject', 'full_name', 'status_msg', 'status_color', 'status_bgColor', 'created', 'updated'),
}

const message = object({ type: number, content: text, created: text, documente: list(object({ id, name: text })) })

const bill = object({
  bill_id: id,
  ...all(number, 'type', 'priority', 'bill_debit', 'bill_sold', 'bill_ramasita', 'bill_accesorii', 'bill_bonificatie'),
  ...all(text, 'description', 'bill_label'),
  ...all(optional(text), 'nr_auto', 'parking'),
  bill_checked: ignored,
})

const payment = object({
  id,
  ...all(text, 'date', 'iso', 'method'),
  total_value: number,
  accesorii: list(
    object({
      ...all(number, 'index', 'total_value'),
      ...all(text, 'name', 'iso'),
      ...all(optional(text), 'nr_auto', 'parcare', 'from', 'end'),
    }),
  ),
})

export const SIGN_IN_ANSWER = answer(object({ token: text, user }), { code_validation: number })

export const FORM_ANSWER = answer(
  object({
    informatii: list(formSection),
    documente: list(object({ name: text, label: text, required: boolean })),
    identificare: ignored,
  }),
)

export const REQUEST_LIST_PATH = '/api/dgitl/solicitari-list'
const FAQ_PATH = '/api/getFAQPageSlug/RECUPERARE_PAROLA_PAGE'
const ANNOUNCEMENTS_PATH = '/api/announcements/cetatean'

/** The portal shows no error when the backend lacks one of these. */
export const OPTIONAL_PATHS = [FAQ_PATH, ANNOUNCEMENTS_PATH]

/** By path. Every one is a GET that only reads. `{person}` and `{request}` come from the test account. */
export const READING_CALLS: Record<string, Shape> = {
  '/api/cetatean/find-details': answer(object({ user })),
  '/api/cetatean/address/list': answer(
    object({ domiciliu: list(address), ...all(optional(list(address)), 'sediu', 'sediu_social') }),
  ),
  [FAQ_PATH]: answer(list(object({ title: text, description: text, ...all(ignored, 'id', 'order') }))),
  [ANNOUNCEMENTS_PATH]: answer(list(object({ id, ...all(text, 'title', 'description', 'created') }))),
  // Declaring a vehicle: a form that both kinds of taxpayer have.
  '/api/dgitl/getFormInit/{person}/4': FORM_ANSWER,
  [REQUEST_LIST_PATH]: answer(list(object({ ...request, id_cerere: id, f_nume: optional(text) }))),
  '/api/dgitl/solicitare-view/{request}': answer(object({ cerere: object(request), istoric: list(message) })),
  '/api/dgitl/cf-get-matricole': answer(
    object({
      persoanaId: id,
      matricole: list(object({ matricola: id, ...all(text, 'numeTip', 'adresa', 'descriere') })),
    }),
  ),
  '/api/get-taxes-cetatean-v2': answer(
    object({
      ...all(number, 'total', 'total_bills'),
      items: object(all(list(bill), 'dgitl', 'dmu')),
      priorities: object(all(object({ val: list(number), ids: list(list(id)) }), 'dgitl', 'dmu')),
      istoric: list(payment),
    }),
  ),
  '/api/get-cards': answer(list(object({ id, ...all(text, 'card_type', 'mcard', 'card_exp') }))),
}

/** The paths of these come from the config. */
export const UNBILLED_ANSWERS = {
  fines: {
    list: answer(list(object({ id, name: text }))),
    query: answer(object({ found: boolean, paid: boolean, amenda: ignored })),
  },
  fees: { list: answer(list(object({ id, name: text, suma: optional(number) }))), query: answer(list(payment)) },
}
