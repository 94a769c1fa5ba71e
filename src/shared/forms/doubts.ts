// What makes an answer unlikely, judged by its kind, its key and the answers around it.
import { foldForComparing } from '../text'
import { parseDecimal } from '../values'
import * as doubts from '../values/doubts'
import type { Doubt, FindDoubt } from '../values/doubts'
import { cleanAnswer } from './answer'
import { fieldsOf, type AskedTopic } from './asked'
import { contradictionAt } from './contradictions'
import type { Answers, Field } from './model'

const AREA = /^suprafata(_mp|_teren)?$/
const NEVER_ZERO =
  /^(suprafata(_mp|_teren)?|cota_proprietate|numar_persoane|total_bilete|valoarea?(_achizitiei?|_cladirii)?)$/
const ALREADY_HAPPENED = /^data_(act_dobandire|dobandire|conform_dobandire|incetare|documentului_pj)$/
const LARGEST_LIKELY_AREA_M2 = 1_000_000
/** The groups of the payload that describe someone other than the applicant. */
const OTHER_PEOPLE = ['coproprietari', 'imputerniciti', 'date_identificare_proprietar_nou']

export interface Surroundings {
  topic: AskedTopic
  /** Everything that the form asks, `topic` included. */
  topics: AskedTopic[]
  values: Answers['values']
  ownTaxId: string
  today: Date
}

function finderFor({ kind }: Field, key: string): FindDoubt | undefined {
  switch (kind) {
    case 'name':
    case 'nameOrCompany':
      return doubts.doubtName
    case 'cnp':
    case 'cnpOrCui':
      return doubts.doubtCnp
    case 'year':
      return key === 'an_constructie' ? doubts.doubtPastYear : doubts.doubtRecentYear
    case 'date':
    case 'timestamp':
      return ALREADY_HAPPENED.test(key) ? doubts.doubtPastDate : doubts.doubtAnyDate
    default:
      return undefined
  }
}

function doubtSize(key: string, typed: string): Doubt | undefined {
  // As text, a share may be written `0/2`.
  const size = parseDecimal(typed.replace(/\/.*|lei/i, ''))
  if (!size.ok) return undefined
  if (NEVER_ZERO.test(key) && Number(size.value) === 0) return 'zero'
  return AREA.test(key) && Number(size.value) > LARGEST_LIKELY_AREA_M2 ? 'veryLarge' : undefined
}

function doubtPerson(field: Field, { topic, values, ownTaxId }: Surroundings): Doubt | undefined {
  const isOtherPerson = (topic.repeat ?? field).path.some((part) => OTHER_PEOPLE.includes(part))
  const taxId = isOtherPerson && field.path.at(-1) === 'cnp' && cleanAnswer(field, values)
  if (typeof taxId !== 'string' || taxId === '') return undefined
  if (taxId === foldForComparing(ownTaxId).replace(/^ro/, '')) return 'ownTaxId'
  const first = topic.rows
    .flatMap(fieldsOf)
    .find((other) => other.kind === field.kind && cleanAnswer(other, values) === taxId)
  return first?.name === field.name ? undefined : 'samePerson'
}

export function doubtAbout(field: Field, around: Surroundings): Doubt | undefined {
  const typed = around.values[field.name]
  if (typeof typed !== 'string' || field.kind === 'choice') return undefined
  const key = field.path.at(-1) ?? ''
  return (
    finderFor(field, key)?.(typed, around.today) ??
    doubtSize(key, typed) ??
    doubtPerson(field, around) ??
    contradictionAt(field, around.topics, around.values)
  )
}
