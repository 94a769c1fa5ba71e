import { cleanAnswer } from './answer'
import { askedTopics, fieldsIn } from './asked'
import type { Answers, Field, FormModel } from './model'

/** Where a form asks for one of these, it says which vehicle, boat or property is meant. */
const NAMES_AN_ASSET = /^informatii\.(serie_sasiu|serie_mtr)$|^adresa_proprietate\.(strada|numar|bloc|apartament)$/

/**
 * A form's answers, for telling whether it was already filed. `content` has them all. `about` has only those that
 * identify the request, since a person may give the others differently the second time.
 */
export function gistOf(form: FormModel, answers: Answers): { about: string[]; content: string[] } {
  const answerTo = (field: Field) => cleanAnswer(field, answers.values)
  const fields = fieldsIn(askedTopics(form, answers)).filter(answerTo)
  const spell = (some: Field[]) => some.flatMap((field) => [field.path.join('.'), String(answerTo(field))])
  const asset = fields.filter(({ path }) => NAMES_AN_ASSET.test(path.join('.')))
  const about = asset.length > 0 ? asset : fields.filter(({ kind, required }) => required && kind !== 'longText')
  return { about: spell(about), content: spell(fields) }
}
