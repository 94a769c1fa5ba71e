import { Button } from '@fluentui/react-components'
import { AddRegular, DeleteRegular } from '@fluentui/react-icons'
import { Fragment, useEffect, useId, useRef, useState } from 'react'
import { useFormContext, useFormState, useWatch } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import {
  askedTopics,
  controllingNames,
  fieldsIn,
  fieldsOf,
  type AskedRow,
  type AskedTopic,
} from '../../../shared/forms/asked'
import { asksForAsset } from '../../../shared/forms/from-tax-roll'
import { MAX_ROWS, type FormModel, type Repeat } from '../../../shared/forms/model'
import { confirmDiscard } from '../../platform/unsent-work'
import { CheckboxField } from '../../ui/fields/CheckboxField'
import { classes } from '../../ui/classes'
import { Card, Row } from '../../ui/layout'
import { AnswerField } from './AnswerField'
import type { Draft } from './draft'
import styles from './new-request.module.css'
import { OwnAssets } from './OwnAssets'
import { useConsequences } from './use-consequences'
import { useText } from './use-text'

/** One column is the easiest to follow, until it grows too long to see. */
const MAX_FIELDS_IN_ONE_COLUMN = 5

// Never used twice, so that a new row cannot inherit the answers of a removed one.
let lastRowId = 0

interface InForm {
  topic: AskedTopic
  topics: AskedTopic[]
}

/** `rowTitle` is given in a topic that repeats. */
function Sections({ topic, topics, row, rowTitle }: InForm & { row: AskedRow; rowTitle?: string }) {
  const text = useText()
  const Heading = rowTitle ? 'h3' : 'h2'
  return row.sections.map(({ heading, fields }) => (
    <Fragment key={fields[0]?.name}>
      {heading && <Heading>{text(heading)}</Heading>}
      <div
        className={classes(styles.fields, fields.length > MAX_FIELDS_IN_ONE_COLUMN && styles.paired)}
        data-group={rowTitle ?? (heading && text(heading))}
      >
        {fields.map((field) => (
          <AnswerField key={field.name} field={field} row={row} topic={topic} topics={topics} />
        ))}
      </div>
    </Fragment>
  ))
}

function RepeatingRows({ topic, topics, repeat }: InForm & { repeat: Repeat }) {
  const { name, rows } = topic
  const { t } = useTranslation()
  const { getValues, setValue, setFocus } = useFormContext<Draft>()
  const headingId = useId()
  const addButton = useRef<HTMLButtonElement>(null)
  const ids = rows.map(({ id }) => id)

  const [addedId, setAddedId] = useState<number>()
  const added = rows.find(({ id }) => id === addedId)
  const firstAddedField = added && fieldsOf(added)[0]?.name
  useEffect(() => {
    if (firstAddedField) setFocus(`values.${firstAddedField}`)
  }, [firstAddedField, setFocus])

  function add() {
    setAddedId(++lastRowId)
    setValue(`rows.${name}`, [...ids, lastRowId])
  }

  async function remove(row: AskedRow) {
    const isFilled = fieldsOf(row).some((field) => getValues(`values.${field.name}`))
    if (isFilled && !(await confirmDiscard())) return
    setValue(
      `rows.${name}`,
      ids.filter((id) => id !== row.id),
    )
    // By then the page is no longer inert behind the question.
    requestAnimationFrame(() => addButton.current?.focus({ preventScroll: true }))
  }

  return (
    <>
      {rows.map((row, at) => {
        const title = t(`forms.own.${repeat.row}`, { number: at + 1 })
        return (
          <Card key={row.id} role="group" aria-labelledby={`${headingId}-${row.id}`}>
            <Row className={styles.spread}>
              <h2 id={`${headingId}-${row.id}`}>{title}</h2>
              {rows.length > 1 && (
                <Button
                  icon={<DeleteRegular />}
                  aria-label={t('forms.removeRow', { title })}
                  onClick={() => void remove(row)}
                >
                  {t('forms.remove')}
                </Button>
              )}
            </Row>
            <Sections topic={topic} topics={topics} row={row} rowTitle={title} />
          </Card>
        )
      })}
      {rows.length < MAX_ROWS && (
        <Row>
          <Button ref={addButton} icon={<AddRegular />} onClick={add}>
            {t(`forms.own.${repeat.add}`)}
          </Button>
        </Row>
      )}
    </>
  )
}

export function TopicStep({ form, name }: { form: FormModel; name: string }) {
  const { t } = useTranslation()
  const { getValues, trigger } = useFormContext<Draft>()
  const { isSubmitted, isSubmitSuccessful } = useFormState()
  const wasRefused = isSubmitted && !isSubmitSuccessful
  const isIncomplete = useWatch<Draft, `incomplete.${string}`>({ name: `incomplete.${name}` }) === true
  useEffect(() => void (isIncomplete && trigger()), [isIncomplete, trigger])
  // Only these change which fields there are. Any other key press draws its own field and nothing more.
  useWatch({ name: [`rows.${name}`, ...controllingNames(form, name).map((field) => `values.${field}`)], exact: true })
  const topics = askedTopics(form, getValues())
  const topic = topics.find((asked) => asked.name === name)
  useConsequences(form, name)
  const fields = topic ? fieldsIn([topic]) : []
  return (
    <>
      {asksForAsset(form.id, fields) && <OwnAssets form={form} fields={fields} />}
      {topic?.repeat ? (
        <RepeatingRows topic={topic} topics={topics} repeat={topic.repeat} />
      ) : (
        topic?.rows.map((row) => <Sections key={row.id} topic={topic} topics={topics} row={row} />)
      )}
      {/* Offered once a missing answer has stopped the person. The backend decides whether the rest is enough. */}
      {(wasRefused || isIncomplete) && <CheckboxField name={`incomplete.${name}`} label={t('forms.incomplete')} />}
    </>
  )
}
