import { useTranslation } from 'react-i18next'
import { isLeftBlank } from '../../../shared/forms/answer'
import { fieldsIn, type AskedTopic } from '../../../shared/forms/asked'
import { doubtAbout } from '../../../shared/forms/doubts'
import type { Answers } from '../../../shared/forms/model'
import { useCitizen } from '../../platform/session'
import { Notice } from '../../ui/Notice'
import { useText } from './use-text'

interface Props {
  topic: AskedTopic
  topics: AskedTopic[]
  values: Answers['values']
}

/** For the review: the required answers that were left blank, and the unlikely ones, which going back does not query. */
export function AnswerWarnings({ topic, topics, values }: Props) {
  const { t } = useTranslation()
  const text = useText()
  const fields = fieldsIn([topic])
  const blanks = new Set(fields.filter((field) => isLeftBlank(field, values)).map(({ label }) => text(label)))
  const around = { topic, topics, values, ownTaxId: useCitizen().taxId, today: new Date() }
  const doubts = fields.flatMap((field) => {
    const doubt = doubtAbout(field, around)
    return doubt ? <p key={field.name}>{`${text(field.label)}: ${t(`checks.unlikely.${doubt}`)}`}</p> : []
  })
  return (
    <>
      {blanks.size > 0 && (
        <Notice tone="warning" title={t('forms.review.blank', { labels: [...blanks].join(', ') })}>
          {t('forms.review.mayBeRefused')}
        </Notice>
      )}
      {doubts.length > 0 && (
        <Notice tone="warning" title={t('checks.isRight')}>
          {doubts}
        </Notice>
      )}
    </>
  )
}
