// Answers that are each likely, but cannot all be true. The question is put at the one that is asked last.
import { parseDecimal } from '../values'
import { cleaned } from '../values/cleaned'
import type { Doubt } from '../values/doubts'
import { cleanAnswer } from './answer'
import { fieldsIn, fieldsOf, type AskedTopic } from './asked'
import type { Answers, Field } from './model'

interface Contradiction {
  doubt: Doubt
  /** The keys of the field that is queried. */
  at: string[]
  /** The keys of the fields that it is compared with. */
  against: string[]
  /** Takes the cleaned answers: its own, then those of `against`. */
  holds: (own: string, ...others: string[]) => boolean
}

const HALF_A_BAN_IN_LEI = 0.005

/** NaN, with which no comparison holds, for a blank or for text that is no number. */
const size = (answer = '') => (answer === '' ? NaN : Number(answer))
const isAbove = (own: string, whole: string) => size(own) > size(whole)
const yearOf = (date = '') => size(date.slice(0, 4))

const CONTRADICTIONS: Contradiction[] = [
  { doubt: 'aboveWholeArea', at: ['suprafata_mp'], against: ['suprafata'], holds: isAbove },
  {
    doubt: 'aboveTakings',
    at: ['vanzari_contravaloarea_timbrelor', 'sume_cedate_scopuri_umanitare', 'incasari_impozitabile'],
    against: ['vanzari_incasarea_biletelor'],
    holds: isAbove,
  },
  {
    doubt: 'acquiredBeforeMade',
    at: ['data_dobandire'],
    against: ['anul_fabricatiei', 'an_fabricatie'],
    holds: (date, ...years) => years.some((year) => yearOf(date) < size(year)),
  },
  {
    doubt: 'endedBeforeAcquired',
    at: ['data_incetare'],
    against: ['data_dobandire'],
    holds: (ended, acquired) => ended !== '' && ended < acquired,
  },
  {
    doubt: 'lastBeforeFirst',
    at: ['numar_sfarsit_bilete'],
    against: ['numar_inceput_bilete'],
    holds: (last, first) => size(last) < size(first),
  },
  {
    doubt: 'otherTicketCount',
    at: ['numar_sfarsit_bilete'],
    against: ['numar_inceput_bilete', 'total_bilete'],
    holds: (last, first, count) => Math.abs(size(last) - size(first) + 1 - size(count)) > 0,
  },
  {
    doubt: 'otherTicketTotal',
    at: ['valoare_totala_bilete'],
    against: ['total_bilete', 'tarif_bilete'],
    holds: (total, count, price) => Math.abs(size(total) - size(count) * size(price)) > HALF_A_BAN_IN_LEI,
  },
]

const keyOf = ({ path }: Field) => path.at(-1) ?? ''
const groupOf = ({ path }: Field) => path.slice(0, -1).join('.')
const contradictionsAt = (field: Field) => CONTRADICTIONS.filter(({ at }) => at.includes(keyOf(field)))
const isShare = (field: Field) => /^cota_(proprietate|parte)/.test(keyOf(field))

/** The fields that go into the same group of the payload: those of its row, or else of any step. */
function neighboursOf(field: Field, topics: AskedTopic[]) {
  const rows = topics.flatMap(({ repeat, rows }) => (repeat ? rows.map(fieldsOf) : []))
  const row = rows.find((fields) => fields.some(({ name }) => name === field.name))
  return row ?? fieldsIn(topics.filter(({ repeat }) => !repeat)).filter((other) => groupOf(other) === groupOf(field))
}

function sharesBefore(field: Field, topics: AskedTopic[]) {
  const shares = fieldsIn(topics).filter(isShare)
  return shares.slice(
    0,
    shares.findIndex(({ name }) => name === field.name),
  )
}

/** In per cent, from `50`, `50%` or `1/2`. Anything else counts as none. */
function shareOf(answer: string) {
  const [part, whole] = answer.split('/').map((number) => size(cleaned(parseDecimal(number))))
  return (whole === undefined ? part : (100 * (part ?? 0)) / whole) || 0
}

/** The other fields whose answers decide whether this one is queried. */
export function comparedWith(field: Field, topics: AskedTopic[]): Field[] {
  if (isShare(field)) return sharesBefore(field, topics)
  const keys = contradictionsAt(field).flatMap(({ against }) => against)
  return keys.length > 0 ? neighboursOf(field, topics).filter((other) => keys.includes(keyOf(other))) : []
}

export function contradictionAt(field: Field, topics: AskedTopic[], values: Answers['values']): Doubt | undefined {
  const answerOf = (asked: Field | undefined) => String((asked && cleanAnswer(asked, values)) ?? '')
  const others = comparedWith(field, topics)
  if (isShare(field)) {
    const total = [...others, field].reduce((sum, share) => sum + shareOf(answerOf(share)), 0)
    // Rounded, since thirds that are written as 33,34 are no mistake.
    return answerOf(field) !== '' && Math.round(total) > 100 ? 'sharesAboveWhole' : undefined
  }
  const answerAt = (key: string) => answerOf(others.find((other) => keyOf(other) === key))
  return contradictionsAt(field).find(({ against, holds }) => holds(answerOf(field), ...against.map(answerAt)))?.doubt
}
