import { cleanAnswer } from './answer'
import { askedTopics, fieldsIn } from './asked'
import type { Answers, FormModel } from './model'

/** The answers that say which vehicle or property is meant, in the order that they are written, each with its prefix. */
const NAMING: [path: RegExp, prefix: string][] = [
  [/^informatii\.marca$/, ''],
  [/^informatii\.serie_(sasiu|mtr)$/, ''],
  [/^adresa_(proprietate|scutire)\.strada$/, ''],
  [/^adresa_(proprietate|scutire)\.numar$/, 'nr. '],
  [/^adresa_(proprietate|scutire)\.bloc$/, 'bl. '],
  [/^adresa_(proprietate|scutire)\.scara$/, 'sc. '],
  [/^adresa_(proprietate|scutire)\.apartament$/, 'ap. '],
]

/** Such as "Dacia Logan, UU1LSDAEH12345678". It is empty for a form that is about no vehicle and no property. */
export function assetNamedIn(form: FormModel, answers: Answers): string {
  const typed = fieldsIn(askedTopics(form, answers)).filter(({ kind }) => kind !== 'choice' && kind !== 'tick')
  return NAMING.flatMap(([pattern, prefix]) =>
    typed
      .filter(({ path }) => pattern.test(path.join('.')))
      .flatMap((field) => cleanAnswer(field, answers.values) || [])
      .map((answer) => `${prefix}${String(answer)}`),
  ).join(', ')
}
