import { Fragment } from 'react'
import { useTranslation } from 'react-i18next'
import { displayDate } from '../../../shared/dates'
import { cleanAnswer } from '../../../shared/forms/answer'
import type { AskedTopic } from '../../../shared/forms/asked'
import type { Answers, Field, Section } from '../../../shared/forms/model'
import { baniFromLei, formatLei, ZERO_BANI } from '../../../shared/money'
import { Facts } from '../../ui/layout'
import { TaxId } from '../../widgets/TaxId'
import { useText } from './use-text'

/** A topic's answers as they will be sent, formatted for reading. What was left blank is left out. */
export function TopicAnswers({ topic: { repeat, rows }, values }: { topic: AskedTopic; values: Answers['values'] }) {
  const { t } = useTranslation()
  const text = useText()
  const Heading = repeat ? 'h4' : 'h3'

  function shown(field: Field) {
    const answer = cleanAnswer(field, values)
    if (typeof answer === 'boolean') return t(answer ? 'forms.review.yes' : 'forms.review.no')
    if (!answer) return undefined
    switch (field.kind) {
      case 'choice':
        return text(field.options.find(({ value }) => value === answer)?.label ?? answer)
      case 'date':
      case 'timestamp':
        return displayDate(answer)
      case 'amount':
      case 'money':
        return formatLei(baniFromLei(answer) ?? ZERO_BANI)
      case 'decimal':
      case 'percent':
        return answer.replace('.', ',')
      case 'iban':
        return answer.replace(/.{4}(?!$)/g, '$& ')
      case 'cnp':
      case 'cnpOrCui':
        return <TaxId value={answer} />
      default:
        return answer
    }
  }

  function sectionAnswers({ heading, fields }: Section) {
    const facts = fields.map((field) => ({ label: text(field.label), value: shown(field) }))
    if (!facts.some(({ value }) => value)) return null
    return (
      <Fragment key={fields[0]?.name}>
        {heading && <Heading>{text(heading)}</Heading>}
        <Facts facts={facts} />
      </Fragment>
    )
  }

  return rows.map(({ id, sections }, at) => (
    <Fragment key={id}>
      {repeat && <h3>{t(`forms.own.${repeat.row}`, { number: at + 1 })}</h3>}
      {sections.map(sectionAnswers)}
    </Fragment>
  ))
}
