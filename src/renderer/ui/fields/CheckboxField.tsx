import { Checkbox } from '@fluentui/react-components'
import { useController } from 'react-hook-form'
import { FieldFrame, type FieldProps } from './FieldFrame'

interface Props extends Omit<FieldProps, 'optional' | 'mayBeBlank'> {
  /** Makes the tick required: the message when it is missing. */
  mustTick?: string
}

export function CheckboxField({ mustTick, ...frame }: Props) {
  const { field, fieldState } = useController<Record<string, boolean | undefined>>({
    name: frame.name,
    rules: { validate: (ticked) => ticked === true || (mustTick ?? true) },
  })
  const { value, onChange, ...input } = field
  return (
    <FieldFrame {...frame} labelling="inside" error={fieldState.error?.message}>
      {(control) => (
        <Checkbox
          {...input}
          {...control}
          label={frame.label}
          aria-required={mustTick !== undefined}
          checked={value ?? false}
          onChange={(_event, { checked }) => onChange(checked === true)}
        />
      )}
    </FieldFrame>
  )
}
