// What we assume of each reading call's answer, for the backend check. The parsers beside this file accept far more.
// These shapes are strict, so that the check reports every difference.
import { z } from 'zod'
import { isRecord } from '../../shared/is-record'

const text = z.string()
const boolean = z.boolean()
const number = z.union([z.number(), z.string().regex(/^-?\d+(\.\d+)?$/)])
const id = z.union([z.number(), z.string()])
/** Known to exist, and not read. */
const ignored = z.unknown().optional()

/** PHP sends a list with gaps in its keys as an object. */
const rowsOf = (value: unknown) =>
  isRecord(value) && Object.keys(value).every((key) => /^\d+$/.test(key)) ? Object.values(value) : value

/** An empty one is reported too, since its rows cannot be checked. */
const list = (row: z.ZodType) => z.preprocess(rowsOf, z.array(row).min(1))

const all = (shape: z.ZodType, ...names: string[]) => Object.fromEntries(names.map((name) => [name, shape]))

const answer = (data: z.ZodType, beside: Record<string, z.ZodType> = {}) =>
  z.strictObject({ status_code: number, data, errors: ignored, message: ignored, ...beside })

const user = z.strictObject({
  ...all(text, 'nume', 'prenume', 'email', 'telefon', 'dialcode', 'isocode', 'international_number'),
  ...all(z.nullish(text), 'ci_serie', 'ci_numar', 'f_nume', 'f_reg_com'),
  cnp: id,
  type: number,
})

const address = z.strictObject({
  ...all(id, 'id', 'numar'),
  ...all(number, 'type', 'judet', 'sector'),
  ...all(text, 'oras', 'strada', 'judet_name'),
  ...all(z.nullish(id), 'bloc', 'scara', 'etaj', 'apartament'),
  ...all(z.nullish(text), 'observatii', 'sector_name'),
})

const formElement = z.strictObject({
  ...all(text, 'directive', 'placeholder', 'key'),
  ...all(z.nullish(text), 'type', 'section', 'ngModel', 'customCss'),
  required: boolean,
  values: z.nullish(list(z.strictObject({ id, name: text }))),
})

const formSection = z.strictObject({
  customTemplate: text,
  ...all(z.nullish(text), 'headerInfo', 'keyCheck'),
  items: z.nullish(list(formElement)),
  items_arr: z.nullish(
    list(z.nullish(list(z.strictObject({ headerInfo: z.nullish(text), items: list(formElement) })))),
  ),
})

const request = {
  reg_numar: id,
  ...all(text, 'subject', 'full_name', 'status_msg', 'status_color', 'status_bgColor', 'created', 'updated'),
}

const message = z.strictObject({
  type: number,
  content: text,
  created: text,
  documente: list(z.strictObject({ id, name: text })),
})

const bill = z.strictObject({
  bill_id: id,
  ...all(number, 'type', 'priority', 'bill_debit', 'bill_sold', 'bill_ramasita', 'bill_accesorii', 'bill_bonificatie'),
  ...all(text, 'description', 'bill_label'),
  ...all(z.nullish(text), 'nr_auto', 'parking'),
  bill_checked: ignored,
})

const payment = z.strictObject({
  id,
  ...all(text, 'date', 'iso', 'method'),
  total_value: number,
  accesorii: list(
    z.strictObject({
      ...all(number, 'index', 'total_value'),
      ...all(text, 'name', 'iso'),
      ...all(z.nullish(text), 'nr_auto', 'parcare', 'from', 'end'),
    }),
  ),
})

export const SIGN_IN_ANSWER = answer(z.strictObject({ token: text, user }), { code_validation: number })

export const FORM_ANSWER = answer(
  z.strictObject({
    informatii: list(formSection),
    documente: list(z.strictObject({ name: text, label: text, required: boolean })),
    identificare: ignored,
  }),
)

export const REQUEST_LIST_PATH = '/api/dgitl/solicitari-list'
const FAQ_PATH = '/api/getFAQPageSlug/RECUPERARE_PAROLA_PAGE'
const ANNOUNCEMENTS_PATH = '/api/announcements/cetatean'

/** The portal shows no error when the backend lacks one of these. */
export const OPTIONAL_PATHS = [FAQ_PATH, ANNOUNCEMENTS_PATH]

/** By path. Every one is a GET that only reads. `{person}` and `{request}` come from the test account. */
export const READING_CALLS: Record<string, z.ZodType> = {
  '/api/cetatean/find-details': answer(z.strictObject({ user })),
  '/api/cetatean/address/list': answer(
    z.strictObject({ domiciliu: list(address), ...all(z.nullish(list(address)), 'sediu', 'sediu_social') }),
  ),
  [FAQ_PATH]: answer(list(z.strictObject({ title: text, description: text, ...all(ignored, 'id', 'order') }))),
  [ANNOUNCEMENTS_PATH]: answer(list(z.strictObject({ id, ...all(text, 'title', 'description', 'created') }))),
  // Declaring a vehicle: a form that both kinds of taxpayer have.
  '/api/dgitl/getFormInit/{person}/4': FORM_ANSWER,
  [REQUEST_LIST_PATH]: answer(list(z.strictObject({ ...request, id_cerere: id, f_nume: z.nullish(text) }))),
  '/api/dgitl/solicitare-view/{request}': answer(
    z.strictObject({ cerere: z.strictObject(request), istoric: list(message) }),
  ),
  '/api/dgitl/cf-get-matricole': answer(
    z.strictObject({
      persoanaId: id,
      matricole: list(z.strictObject({ matricola: id, ...all(text, 'numeTip', 'adresa', 'descriere') })),
    }),
  ),
  '/api/get-taxes-cetatean-v2': answer(
    z.strictObject({
      ...all(number, 'total', 'total_bills'),
      items: z.strictObject(all(list(bill), 'dgitl', 'dmu')),
      priorities: z.strictObject(all(z.strictObject({ val: list(number), ids: list(list(id)) }), 'dgitl', 'dmu')),
      istoric: list(payment),
    }),
  ),
  '/api/get-cards': answer(list(z.strictObject({ id, ...all(text, 'card_type', 'mcard', 'card_exp') }))),
}

/** The paths of these come from the config. */
export const UNBILLED_ANSWERS = {
  fines: {
    list: answer(list(z.strictObject({ id, name: text }))),
    query: answer(z.strictObject({ found: boolean, paid: boolean, amenda: ignored })),
  },
  fees: {
    list: answer(list(z.strictObject({ id, name: text, suma: z.nullish(number) }))),
    query: answer(list(payment)),
  },
}
