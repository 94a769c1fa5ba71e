import type { ReactNode } from 'react'
import { useFormContext, useWatch } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { brokenRule, PARSERS } from '../../../shared/forms/answer'
import { fieldsOf, type AskedRow, type AskedTopic } from '../../../shared/forms/asked'
import { countyOfSector } from '../../../shared/forms/bucharest'
import { comparedWith } from '../../../shared/forms/contradictions'
import { doubtAbout } from '../../../shared/forms/doubts'
import type { Field, TypedKind } from '../../../shared/forms/model'
import { useCitizen } from '../../platform/session'
import { CheckboxField } from '../../ui/fields/CheckboxField'
import { RadioField, SelectField } from '../../ui/fields/choice-fields'
import { TextAreaField, TextField, type TextFieldProps } from '../../ui/fields/TextField'
import * as typed from '../../widgets/fields/typed-fields'
import type { Draft } from './draft'
import styles from './new-request.module.css'
import { OnToNextField } from './OnToNextField'
import { useText } from './use-text'

const MAX_OPTIONS_IN_SIGHT = 6

const MoneyField = (props: TextFieldProps) => <TextField {...props} parse={PARSERS.money} inputMode="decimal" />

const ONE_LINE_FIELDS = {
  text: TextField,
  name: typed.NameField,
  nameOrCompany: typed.NameOrCompanyField,
  cnp: typed.CnpField,
  cui: typed.CuiField,
  cnpOrCui: typed.CnpOrCuiField,
  idCardSeries: typed.IdCardSeriesField,
  idCardNumber: typed.IdCardNumberField,
  email: typed.EmailField,
  phone: typed.PhoneField,
  iban: typed.IbanField,
  vin: typed.VinField,
  date: typed.DateField,
  timestamp: typed.DateField,
  year: typed.YearField,
  integer: typed.IntegerField,
  decimal: typed.DecimalField,
  percent: typed.DecimalField,
  amount: typed.AmountField,
  money: MoneyField,
} satisfies Record<Exclude<TypedKind, 'longText'>, unknown>

interface Props {
  field: Field
  row: AskedRow
  topic: AskedTopic
  topics: AskedTopic[]
}

function UnlessInAnotherCounty({ name, city, children }: { name: string; city: string; children: ReactNode }) {
  const county = useWatch<Draft, `values.${string}`>({ name: `values.${name}`, exact: true })
  return !county || county === city ? children : null
}

export function AnswerField(props: Props) {
  const county = countyOfSector(props.field, fieldsOf(props.row))
  const control = <AnswerControl {...props} />
  return county ? <UnlessInAnotherCounty {...county}>{control}</UnlessInAnotherCounty> : control
}

function AnswerControl({ field, row, topic, topics }: Props) {
  const { t } = useTranslation()
  const text = useText()
  const { getValues } = useFormContext<Draft>()
  const ownTaxId = useCitizen().taxId
  const named = { name: `values.${field.name}`, label: text(field.label) }
  const frame = { ...named, optional: !field.required, mayBeBlank: field.mayBeBlank }

  function check() {
    const rule = brokenRule(field, row, getValues('values'))
    return rule && t(`forms.rules.${rule}`)
  }

  const doubt = (answer: string, today: Date) =>
    doubtAbout(field, { topic, topics, values: { ...getValues('values'), [field.name]: answer }, ownTaxId, today })

  switch (field.kind) {
    case 'choice': {
      const options = field.options.map(({ value, label }) => ({ value, label: text(label) }))
      // A radio button cannot be unchosen, so an optional choice is a list.
      if (!field.required || options.length > MAX_OPTIONS_IN_SIGHT) return <SelectField {...frame} options={options} />
      return (
        <OnToNextField>
          <RadioField {...frame} options={options} />
        </OnToNextField>
      )
    }
    case 'tick':
      return (
        <div className={styles.wide}>
          <CheckboxField {...named} mustTick={field.required && !field.mayBeBlank ? t('values.required') : undefined} />
        </div>
      )
    case 'longText':
      return (
        <div className={styles.wide}>
          <TextAreaField {...frame} />
        </div>
      )
    default: {
      const OneLineField = ONE_LINE_FIELDS[field.kind]
      const others = comparedWith(field, topics).map(({ name }) => `values.${name}`)
      return <OneLineField {...frame} check={check} doubt={doubt} comparedWith={others} />
    }
  }
}
