// From what was typed to what is sent.
import { timestampOf } from '../dates'
import { leiFromBani } from '../money'
import * as values from '../values'
import { cleaned } from '../values/cleaned'
import { parseCompanyName } from '../values/company-name'
import { accept, type Parsed } from '../values/parsed'
import { fieldsOf, type AskedRow, type AskedTopic } from './asked'
import type { Answers, Field, TypedKind } from './model'

function parseLei(typed: string): Parsed {
  const bani = values.parseAmount(typed)
  return bani.ok ? accept(String(leiFromBani(bani.value))) : { ok: false, problem: bani.problem }
}

function parseLeiOrZero(typed: string): Parsed {
  const lei = parseLei(typed)
  return !lei.ok && lei.problem.code === 'amountZero' ? accept('0') : lei
}

/** The day's midnight in Bucharest, which is what the web client makes of a date in a browser there. */
function parseTimestamp(typed: string): Parsed {
  const date = values.parseDate(typed)
  return date.ok ? accept(new Date(timestampOf(date.value)).toISOString()) : date
}

export const PARSERS: Record<TypedKind, (typed: string) => Parsed> = {
  text: values.parseText,
  longText: values.parseText,
  name: values.parseName,
  nameOrCompany: parseCompanyName,
  cnp: values.parseCnp,
  cui: values.parseCui,
  cnpOrCui: values.parseCnpOrCui,
  idCardSeries: values.parseIdCardSeries,
  idCardNumber: values.parseIdCardNumber,
  email: values.parseEmail,
  phone: values.parsePhone,
  iban: values.parseIban,
  vin: values.parseVin,
  date: values.parseDate,
  timestamp: parseTimestamp,
  year: values.parseYear,
  integer: values.parseInteger,
  decimal: values.parseDecimal,
  percent: values.parseDecimal,
  amount: parseLei,
  money: parseLeiOrZero,
}

/** The value to send, which is empty for an optional field left blank. Undefined if the answer will not do. */
export function cleanAnswer(field: Field, answers: Answers['values']): string | boolean | undefined {
  const answer = answers[field.name]
  const isNeeded = field.required && !field.mayBeBlank
  if (field.kind === 'tick') return answer === true || (isNeeded ? undefined : false)
  const typed = typeof answer === 'string' ? answer : ''
  if (typed.trim() === '') return isNeeded ? undefined : ''
  if (field.kind === 'choice') return field.options.find(({ value }) => value === typed)?.value
  return cleaned(PARSERS[field.kind](typed))
}

/** Whether the office requires an answer that the person has said they do not have. */
export function isLeftBlank(field: Field, answers: Answers['values']) {
  const answer = cleanAnswer(field, answers)
  return field.required && (answer === '' || answer === false)
}

function dayOf(field: Field | undefined, answers: Answers['values']) {
  const typed = field && answers[field.name]
  return typeof typed === 'string' ? cleaned(values.parseDate(typed)) : undefined
}

/** What is wrong with an answer that is well formed. */
export function brokenRule(field: Field, row: AskedRow, answers: Answers['values']) {
  if (field.kind === 'percent' && Number(cleanAnswer(field, answers)) > 100) return 'overHundred'
  if (field.path.at(-1) !== 'data_sfarsit') return undefined
  const startField = fieldsOf(row).find(({ path }) => path.at(-1) === 'data_inceput')
  const [start, end] = [dayOf(startField, answers), dayOf(field, answers)]
  return start && end && end < start ? 'endsBeforeStart' : undefined
}

export function isAnswered({ rows }: AskedTopic, answers: Answers['values']): boolean {
  const isRight = (field: Field, row: AskedRow) =>
    cleanAnswer(field, answers) !== undefined && !brokenRule(field, row, answers)
  return rows.length > 0 && rows.every((row) => fieldsOf(row).every((field) => isRight(field, row)))
}
