import { cleanAnswer, isAnswered } from './answer'
import { askedTopics, fieldsOf, type AskedRow } from './asked'
import { blankFiles, blankGroups } from './blank-payload'
import type { Answers, FormModel } from './model'
import { writeAt } from './payload-path'

const NO_OFFICE = '-1'

export interface Declarations {
  /** On the applicant's own responsibility, the answers are true. */
  truthful: boolean
  /** Official acts may be served electronically. The only one that may be declined. */
  electronicActs: boolean
  privacy: boolean
}

export interface Filing<File> extends Answers {
  homeAddressId: string
  /** Empty when there is none. */
  officeAddressId: string
  /** By paper name. */
  files: Record<string, File[] | undefined>
  declarations: Declarations
}

/** Required papers that are not attached. They do not hold a filing back, since they can be sent later. */
export const missingPapers = ({ papers }: FormModel, files: Filing<unknown>['files']) =>
  papers.filter(({ name, required }) => required && !files[name]?.length)

/** The body of `storeForm`. Undefined while a required answer is missing or any answer is wrong. */
export function buildPayload(
  form: FormModel,
  filing: Filing<unknown>,
  nowMs: number,
): Record<string, unknown> | undefined {
  const { values, files, declarations, homeAddressId, officeAddressId } = filing
  const topics = askedTopics(form, filing)
  const isComplete = topics.every((topic) => isAnswered(topic, values))
  if (!isComplete || !homeAddressId || !declarations.truthful || !declarations.privacy) return undefined

  function fill(target: Record<string, unknown>, row: AskedRow) {
    for (const field of fieldsOf(row)) {
      const answer = cleanAnswer(field, values)
      // What is left unanswered keeps the blank of its key.
      if (answer) writeAt(target, field.path, answer)
    }
    return target
  }

  const groups = blankGroups(new Date(nowMs).toISOString())
  for (const { repeat, rows } of topics) {
    if (repeat) {
      const { blank, firstId } = repeat
      const list = rows.map((row, at) => fill({ ...(firstId !== undefined && { id: firstId + at }), ...blank }, row))
      writeAt(groups, repeat.path, list)
    } else {
      for (const row of rows) fill(groups, row)
    }
  }

  return {
    ...groups,
    idForm: form.id,
    subsemnatul: {
      source_adresa: homeAddressId,
      source_sediu_social: officeAddressId || NO_OFFICE,
      adresa_domiciliu: {},
      adresa_sediu_social: {},
    },
    files: { ...blankFiles(), ...Object.fromEntries(form.papers.map(({ key, name }) => [key, files[name] ?? []])) },
    declar_propria_rasp: declarations.truthful,
    declar_acte: declarations.electronicActs,
    terms: declarations.privacy,
  }
}
