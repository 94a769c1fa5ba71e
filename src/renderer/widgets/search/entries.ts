// Everything that the search can find. Both languages are searched at once, whichever is on show.
import { asBuiltIn, type BuiltInFormId, type CatalogueForm, type FormId } from '../../../shared/forms/catalogue'
import type { Errand, Wording } from '../../../shared/guide'
import { forms as english } from '../../i18n/en/forms'
import { forms as romanian } from '../../i18n/ro/forms'
import type { Entry } from './finder'

const PLACES = [
  'fine',
  'payments',
  'requests',
  'settings',
  'taxYear',
  'assets',
  'office',
  'recovery',
  'register',
  'activation',
  'support',
  'faq',
] as const
/** A screen or a dialog that people look for in the same box as forms. */
export type Place = (typeof PLACES)[number]

const PLACE_WORDS: Record<Place, { keywords: string; title: string }> = {
  fine: { keywords: 'amendă', title: 'plată' },
  payments: { keywords: 'plată datorie impozit parcare chitanță', title: 'vehicul clădire teren timbru amendă' },
  requests: { keywords: 'stadiu', title: '' },
  settings: { keywords: 'parolă setări settings telefon', title: 'schimbare adresă' },
  taxYear: { keywords: 'explicație termen', title: 'sumă impozit' },
  assets: { keywords: 'bunuri', title: '' },
  office: { keywords: 'program numerar altcineva parțial', title: 'plată telefon' },
  recovery: { keywords: 'uitat parolă', title: '' },
  register: { keywords: 'cont nou', title: 'account cont' },
  activation: { keywords: 'pin', title: 'cont nou, account cont' },
  support: { keywords: 'suport', title: 'uitat' },
  faq: { keywords: 'întrebări', title: 'suport' },
}
/** The ways into an account. */
const FOR_VISITORS: Place[] = ['recovery', 'register', 'activation']

export type Found = { kind: 'errand'; errand: Errand } | { kind: 'form'; id: FormId } | { kind: 'place'; place: Place }

/** One word of each meaning is enough: `vocabulary.ts` has the others. "ITL" numbers are those of the paper forms. */
const FORM_KEYWORDS: Record<BuiltInFormId, string> = {
  1: 'certificat notar',
  2: 'declarare cumpărat construit clădire ITL 001 002',
  3: 'declarare cumpărat teren ITL 003 004',
  4: 'declarare cumpărat înmatriculare vehicul ITL 005 006 007',
  5: 'declarare cumpărat camion',
  6: 'radiere vândut casat vehicul ITL 016',
  8: 'scutire handicap veteran',
  9: 'scutire consiliu sărac pensionar',
  10: 'istoric',
  11: 'adeverință locativ',
  13: 'restituire dublu ITL 058 059',
  14: 'compensare dublu ITL 058 059',
  15: 'corectare greșit schimbare date',
  16: 'spectacol decont',
  17: 'turism decont',
  18: 'declarare cumpărat moped',
  19: 'amendă anulare',
  20: 'amendă restituire',
  21: 'radiere vândut casat moped',
  22: 'afișaj reclamă',
  23: 'timbru restituire',
  24: 'mediere',
  25: 'audiență',
  26: 'informații publice',
  27: 'declarare cumpărat barcă',
  28: 'radiere vândut casat barcă',
  29: 'contestație decizie',
  30: 'radiere demolat vândut clădire teren',
  31: 'reclamă servicii',
  32: 'certificat vehicul',
  33: 'bilet spectacol',
  34: 'domeniu public',
}

const COMMON_FORMS: FormId[] = [1, 2, 4, 6, 13, 32]
const BOOST = { errand: 1.25, place: 1.2, commonForm: 1.1, form: 1 }

const both = ({ ro, en }: Wording) => `${ro} ${en}`

const errandEntry = (errand: Errand): Entry<Found> => ({
  target: { kind: 'errand', errand },
  keywords: errand.keywords,
  title: both(errand.title),
  text: [errand.summary, ...errand.steps.map(({ title }) => title)].map(both).join(' '),
  boost: BOOST.errand,
})

/** A form that the office has renamed is still found by our words for it. */
function formEntry({ id, title, when, keywords }: CatalogueForm): Entry<Found> {
  const builtIn = asBuiltIn(id)
  const words = (own: Wording | undefined, ours: 'titles' | 'when') =>
    [own && both(own), ...(builtIn ? [romanian, english].map((forms) => forms[ours][`form${builtIn}`]) : [])].join(' ')
  return {
    target: { kind: 'form', id },
    keywords: [keywords, builtIn && FORM_KEYWORDS[builtIn]].join(' '),
    title: words(title, 'titles'),
    text: words(when, 'when'),
    boost: COMMON_FORMS.includes(id) ? BOOST.commonForm : BOOST.form,
  }
}

const placeEntry = (place: Place): Entry<Found> => ({
  target: { kind: 'place', place },
  ...PLACE_WORDS[place],
  text: '',
  boost: BOOST.place,
})

export const entriesOf = (errands: Errand[], forms: CatalogueForm[], isSignedIn: boolean): Entry<Found>[] => [
  ...errands.map(errandEntry),
  ...forms.map(formEntry),
  ...PLACES.filter((place) => !(isSignedIn && FOR_VISITORS.includes(place))).map(placeEntry),
]
