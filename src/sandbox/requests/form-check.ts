// What `storeForm` accepts.
import { z } from 'zod'
import { fileList } from '../uploads'
import { applicantAddresses } from './applicant'

const group = z.record(z.string(), z.unknown())
const unusedSlot = z.literal(['', null]).transform(() => [])

export const filledForm = z.object({
  idForm: z.int(),
  subsemnatul: applicantAddresses,
  declar_propria_rasp: z.boolean(),
  declar_acte: z.boolean(),
  terms: z.literal(true, 'Trebuie să acceptați prelucrarea datelor personale.'),
  informatii: group,
  files: z.record(z.string(), fileList.or(unusedSlot)),
  identificare: group,
  adresa_domiciliu: group,
  adresa_sediu: group,
  adresa_proprietate: group,
  adresa_scutire: group,
  notar: group,
  banca: group,
  date_identificare_proprietar_nou: group,
  beneficiar: group,
  mc_gunoi: group,
})
type FilledForm = z.infer<typeof filledForm>

/**
 * The groups of questions that the client adds by itself. When the answer at `path` is one of `values`, the answer at
 * `needs` is required.
 */
const EXTRA_BLOCKS: [path: string, values: string[], needs: string, label: string][] = [
  ['informatii.calitateSolicitant', ['2'], 'informatii.coproprietari.0.nume', 'datele coproprietarilor'],
  ['informatii.calitateSolicitant', ['3'], 'informatii.imputerniciti.0.nume', 'datele împuternicitului'],
  ['informatii.calitateSolicitant', ['6'], 'notar.denumire', 'datele notarului'],
  ['informatii.tipListaBilete', ['1', '2'], 'informatii.bilete_abonamente.0.total_bilete', 'lista biletelor'],
  ['informatii.tip_scutire', ['1', '2'], 'adresa_scutire.strada', 'adresa bunului scutit'],
  ['informatii.tip_scutire', ['3'], 'informatii.serie_sasiu', 'datele vehiculului'],
  ['informatii.metoda_restituirii', ['2'], 'adresa_scutire.strada', 'adresa poștală'],
  ['informatii.metoda_restituirii', ['3'], 'banca.iban', 'contul bancar'],
  ['informatii.act_instrainare', ['1'], 'date_identificare_proprietar_nou.nume', 'datele noului proprietar'],
  ['idForm', ['34'], 'informatii.tip_taxa.0.tip_taxa', 'taxele declarate'],
  ['idForm', ['31'], 'informatii.contracte_publicitate.0.contract', 'contractele de publicitate'],
]

/** A form may list these fields, even as required, but the web portal never sends them, so they are not checked. */
const NEVER_SENT = ['locuit', 'hybrid', 'electric', 'serie_motor', 'capacitate_cilindrica', 'masa_autorizata']

const valueAt = (sent: FilledForm, path: string) =>
  path
    .split('.')
    .reduce<unknown>((value, key): unknown => (value instanceof Object ? Reflect.get(value, key) : undefined), sent)

/** An answer as text; empty when there is none. */
function answerAt(sent: FilledForm, path: string): string {
  const value = valueAt(sent, path)
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : ''
}

/** The items of a list that fit `schema`. A tester's description may hold parts that the sandbox cannot judge. */
const those = <T>(schema: z.ZodType<T>) =>
  z.array(z.unknown()).transform((items) => items.flatMap((item) => schema.safeParse(item).data ?? []))

const element = z
  .object({
    directive: z.enum(['input-element', 'textarea-element', 'select-element']),
    section: z.string(),
    key: z.string(),
    ngModel: z.string(),
    placeholder: z.string(),
    required: z.boolean(),
    values: z.array(z.object({ id: z.number().or(z.string()) })).optional(),
  })
  .refine(({ ngModel, section, key }) => ngModel.replace(/^values\./, '') === `${section}.${key}`)
type Element = z.infer<typeof element>

const plainSection = z.object({ items: those(element) })
const branches = z.record(z.string(), those(plainSection)).or(z.array(those(plainSection)))
const sections = those(z.union([z.object({ keyCheck: z.string(), items_arr: branches }), plainSection]))

function shownElements(described: unknown[], sent: FilledForm): Element[] {
  return sections.parse(described).flatMap((section) => {
    if ('items' in section) return section.items
    const answer = answerAt(sent, `informatii.${section.keyCheck}`)
    const branch = Object.entries(section.items_arr).find(([value]) => value === answer)?.[1] ?? []
    return branch.flatMap(({ items }) => items)
  })
}

function elementProblems(sent: FilledForm, { section, key, placeholder, required, values }: Element): string[] {
  if (NEVER_SENT.includes(key)) return []
  const path = `${section}.${key}`
  if (answerAt(sent, path) === '') return required ? [`Câmpul „${placeholder}” este obligatoriu.`] : []
  const isOffered = values?.some(({ id }) => String(id) === valueAt(sent, path)) ?? true
  return isOffered ? [] : [`Valoarea câmpului „${placeholder}” nu este validă.`]
}

/** A missing paper is no problem: the web client files without it, and the office asks for it afterwards. */
export function formProblems(described: unknown[], sent: FilledForm): string[] {
  const missingBlocks = EXTRA_BLOCKS.filter(
    ([path, values, needs]) => values.includes(answerAt(sent, path)) && !answerAt(sent, needs),
  )
  return [
    ...shownElements(described, sent).flatMap((element) => elementProblems(sent, element)),
    ...missingBlocks.map(([, , , label]) => `Completați ${label}.`),
  ]
}
