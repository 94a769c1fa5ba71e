import { Radio, RadioGroup, Select } from '@fluentui/react-components'
import { useController } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { FieldFrame, type FieldProps } from './FieldFrame'

export interface Option {
  value: string
  label: string
}

interface Props extends FieldProps {
  options: readonly Option[]
}

function useChoice({ name, optional, mayBeBlank }: FieldProps) {
  const { t } = useTranslation()
  const { field, fieldState } = useController<Record<string, string | undefined>>({
    name,
    rules: { validate: (value) => Boolean(optional || mayBeBlank || value) || t('values.required') },
  })
  return { field: { ...field, value: field.value ?? '' }, error: fieldState.error?.message }
}

/** One of many, from a list that opens. Nothing chosen is an empty string. */
export function SelectField({ options, ...frame }: Props) {
  const { t } = useTranslation()
  const { field, error } = useChoice(frame)
  return (
    <FieldFrame {...frame} error={error}>
      {(control) => (
        <Select {...field} {...control} required={!frame.optional && !frame.mayBeBlank}>
          <option value="">{t('common.choose')}</option>
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      )}
    </FieldFrame>
  )
}

/** One of a few, all in sight. */
export function RadioField({ options, ...frame }: Props) {
  const { field, error } = useChoice(frame)
  return (
    <FieldFrame {...frame} labelling="group" error={error}>
      {(control, labelId) => (
        <RadioGroup
          {...control}
          aria-labelledby={labelId}
          aria-required={!frame.optional && !frame.mayBeBlank}
          value={field.value}
          onChange={(_event, { value }) => field.onChange(value)}
        >
          {options.map((option, index) => (
            <Radio key={option.value} {...option} ref={index === 0 ? field.ref : undefined} />
          ))}
        </RadioGroup>
      )}
    </FieldFrame>
  )
}
