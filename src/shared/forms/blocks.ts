// The groups of questions that the backend's form descriptions leave out: the backend expects its clients to add them.
import { COUNTIES, SECTORS } from '../counties'
import { BLANK_ROWS } from './blank-payload'
import type { Condition, Option, Question, Section, Topic, TypedKind } from './model'
import { MONTHS, PUBLIC_LAND_USES, type OwnText } from './own-texts'

export interface Block extends Topic<Question> {
  /** Limits it to one form. */
  formId?: number
}

const ask = (key: string, own: OwnText, kind: TypedKind = 'text'): Question => ({
  path: [key],
  label: { own },
  kind,
  required: true,
})

const choose = (key: string, own: OwnText, options: Option[]): Question => ({
  ...ask(key, own),
  kind: 'choice',
  options,
})

const fromOne = (labels: readonly OwnText[]) => labels.map((own, at) => ({ value: String(at + 1), label: { own } }))
const optional = (...questions: Question[]) => questions.map((question) => ({ ...question, required: false }))
const when = (key: string, ...values: string[]): Condition => ({ path: `informatii.${key}`, values })

const within = (group: string, questions: Question[]) =>
  questions.map((question) => ({ ...question, path: [group, ...question.path] }))

const remarks = optional(ask('observatii', 'remarks'))
const phone = ask('telefon', 'phone', 'phone')
const email = ask('email', 'email', 'email')
const period = [ask('data_inceput', 'startDate', 'timestamp'), ask('data_sfarsit', 'endDate', 'timestamp')]
const personOrCompany = fromOne(['person', 'company'])

// The backend has no other keys for a company: its name goes under `nume`, and its CUI under `cnp`.
const party = [
  ask('nume', 'surnameOrCompany', 'nameOrCompany'),
  ...optional(ask('prenume', 'firstName', 'name')),
  ask('cnp', 'cnpOrCui', 'cnpOrCui'),
]

const person = [
  ...party,
  ...optional(
    phone,
    ask('ci_serie', 'idCardSeries', 'idCardSeries'),
    ask('ci_numar', 'idCardNumber', 'idCardNumber'),
    email,
  ),
  ...remarks,
]

const street = [
  ask('strada', 'street'),
  ask('numar', 'streetNumber'),
  ...optional(ask('bloc', 'building'), ask('scara', 'staircase'), ask('etaj', 'floor'), ask('apartament', 'flat')),
]

const counties = COUNTIES.map(({ id, name }) => ({ value: id, label: name }))
const sectors = SECTORS.map((sector) => ({ value: sector, label: sector }))
const address = [
  choose('judet', 'county', counties),
  ask('oras', 'town'),
  ...optional(choose('sector', 'sector', sectors)),
  ...street,
]

const plain = (fields: Question[]): Section<Question> => ({ fields })
const headed = (own: OwnText, fields: Question[]): Section<Question> => ({ heading: { own }, fields })

// The CNP or CUI identifies someone to the office, so a citizen who does not know the others' addresses is not held up.
const personRow = [plain(person), headed('address', optional(...address))]

// `calitateSolicitant` 1 is the plain owner. The web client keeps its beneficiary block hidden, so there is none here.
export const BLOCKS: Block[] = [
  {
    title: { own: 'coOwners' },
    when: when('calitateSolicitant', '2'),
    repeat: { path: ['informatii', 'coproprietari'], row: 'coOwnerRow', add: 'coOwnerAdd', blank: BLANK_ROWS.person },
    paperKeys: ['copie_ci_coproprietar'],
    sections: personRow,
  },
  {
    title: { own: 'proxies' },
    when: when('calitateSolicitant', '3'),
    repeat: { path: ['informatii', 'imputerniciti'], row: 'proxyRow', add: 'proxyAdd', blank: BLANK_ROWS.person },
    paperKeys: ['copie_ci_imputernicit', 'copie_ci_mandatar', 'Imputernicit', 'procura', 'delegatie'],
    sections: personRow,
  },
  {
    title: { own: 'notary' },
    when: when('calitateSolicitant', '6'),
    sections: [
      plain(within('notar', [ask('denumire', 'companyName'), ...optional(phone, email), ...remarks])),
      headed('address', within('notar', optional(...address))),
    ],
  },
  {
    title: { own: 'tickets' },
    when: when('tipListaBilete', '1', '2'),
    repeat: {
      path: ['informatii', 'bilete_abonamente'],
      row: 'ticketRow',
      add: 'ticketAdd',
      blank: BLANK_ROWS.ticket,
      firstId: 1,
    },
    sections: [
      plain([
        ask('fel_document_bilete', 'documentKind'),
        ask('numar_document_bilete', 'documentNumber'),
        ask('total_bilete', 'ticketCount', 'integer'),
        ask('tarif_bilete', 'ticketPrice', 'money'),
        ask('valoare_totala_bilete', 'ticketTotal', 'money'),
        ask('serie_bilete', 'ticketSeries'),
        ask('numar_inceput_bilete', 'firstTicket'),
        ask('numar_sfarsit_bilete', 'lastTicket'),
        ...optional(...period, ask('necesitate_bilete', 'ticketPurpose')),
      ]),
    ],
  },
  {
    title: { own: 'exemptProperty' },
    when: when('tip_scutire', '1', '2'),
    sections: [plain(within('adresa_scutire', [...street, ...remarks]))],
  },
  {
    title: { own: 'exemptVehicle' },
    when: when('tip_scutire', '3'),
    sections: [
      plain(
        within('informatii', [
          ask('marca', 'make'),
          ask('serie_sasiu', 'vin', 'vin'),
          ...optional(ask('serie_motor', 'engineSerial')),
        ]),
      ),
    ],
  },
  {
    title: { own: 'postalAddress' },
    when: when('metoda_restituirii', '2'),
    // This group has no key for the town, so its remarks carry it.
    sections: [plain(within('adresa_scutire', [...street, ...optional(ask('observatii', 'townAndPostcode'))]))],
  },
  {
    title: { own: 'bankAccount' },
    when: when('metoda_restituirii', '3'),
    sections: [
      plain(within('banca', [ask('iban', 'iban', 'iban')])),
      plain(within('banca', [ask('banca', 'bank'), ...optional(ask('sucursala', 'branch')), ...remarks])),
    ],
  },
  {
    title: { own: 'newOwner' },
    formId: 6,
    when: when('act_instrainare', '1'),
    sections: [
      plain(within('date_identificare_proprietar_nou', [...party, ...remarks])),
      headed('address', within('date_identificare_proprietar_nou', address)),
    ],
  },
  {
    title: { own: 'publicLandFees' },
    formId: 34,
    repeat: { path: ['informatii', 'tip_taxa'], row: 'feeRow', add: 'feeAdd', blank: BLANK_ROWS.fee, firstId: 0 },
    sections: [
      plain([choose('tip_taxa', 'publicLandUse', fromOne(PUBLIC_LAND_USES)), ask('suprafata', 'area', 'decimal')]),
      plain([...period, ...remarks]),
    ],
  },
  {
    title: { own: 'contracts' },
    formId: 31,
    repeat: {
      path: ['informatii', 'contracte_publicitate'],
      row: 'contractRow',
      add: 'contractAdd',
      blank: BLANK_ROWS.contract,
      firstId: 0,
    },
    sections: [
      plain([
        ask('contract', 'contractNumber'),
        ask('data_inceput', 'startDate', 'timestamp'),
        ask('valoare', 'contractValue', 'money'),
        choose('luna_declaratiei', 'declaredMonth', fromOne(MONTHS)),
        choose('beneficiar', 'beneficiaryKind', personOrCompany),
        ...remarks,
      ]),
    ],
  },
]
