import { Button } from '@fluentui/react-components'
import { AddRegular, DeleteRegular } from '@fluentui/react-icons'
import { Fragment, useEffect, useId, useRef, useState } from 'react'
import { useFormContext, useFormState, useWatch } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { askedTopics, controllingNames, fieldsOf, type AskedRow } from '../../../shared/forms/asked'
import { MAX_ROWS, type FormModel, type Repeat } from '../../../shared/forms/model'
import { CheckboxField } from '../../ui/fields/CheckboxField'
import { classes } from '../../ui/classes'
import { Card, Row } from '../../ui/layout'
import { AnswerField } from './AnswerField'
import type { Draft } from './draft'
import styles from './new-request.module.css'
import { useText } from './use-text'

/** One column is the easiest to follow, until it grows too long to see. */
const MAX_FIELDS_IN_ONE_COLUMN = 5

// Never used twice, so that a new row cannot inherit the answers of a removed one.
let lastRowId = 0

/** `rowTitle` is given in a topic that repeats. */
function Sections({ row, rowTitle }: { row: AskedRow; rowTitle?: string }) {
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
          <AnswerField key={field.name} field={field} row={row} />
        ))}
      </div>
    </Fragment>
  ))
}

function RepeatingRows({ name, repeat, rows }: { name: string; repeat: Repeat; rows: AskedRow[] }) {
  const { t } = useTranslation()
  const { setValue, setFocus } = useFormContext<Draft>()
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

  function remove(at: number) {
    setValue(`rows.${name}`, ids.toSpliced(at, 1))
    addButton.current?.focus({ preventScroll: true })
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
                  onClick={() => remove(at)}
                >
                  {t('forms.remove')}
                </Button>
              )}
            </Row>
            <Sections row={row} rowTitle={title} />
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
  const { submitCount } = useFormState()
  const isIncomplete = useWatch<Draft, `incomplete.${string}`>({ name: `incomplete.${name}` }) === true
  useEffect(() => void (isIncomplete && trigger()), [isIncomplete, trigger])
  // Only these change which fields there are. Any other key press draws its own field and nothing more.
  useWatch({ name: [`rows.${name}`, ...controllingNames(form, name).map((field) => `values.${field}`)], exact: true })
  const topic = askedTopics(form, getValues()).find((asked) => asked.name === name)
  return (
    <>
      {topic?.repeat ? (
        <RepeatingRows name={name} repeat={topic.repeat} rows={topic.rows} />
      ) : (
        topic?.rows.map((row) => <Sections key={row.id} row={row} />)
      )}
      {/* Offered once a missing answer has stopped the person. The backend decides whether the rest is enough. */}
      {(submitCount > 0 || isIncomplete) && <CheckboxField name={`incomplete.${name}`} label={t('forms.incomplete')} />}
    </>
  )
}
