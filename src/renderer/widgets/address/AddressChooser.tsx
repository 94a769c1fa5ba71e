import { Button, Radio, RadioGroup } from '@fluentui/react-components'
import { AddRegular } from '@fluentui/react-icons'
import { useEffect, useRef, useState } from 'react'
import { useController } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { AddressKind } from '../../../shared/contract/addresses'
import { useRead } from '../../platform/reads'
import { FieldFrame, type FieldProps } from '../../ui/fields/FieldFrame'
import { Muted, Row, Stack } from '../../ui/layout'
import { Loaded } from '../Loaded'
import { addressLine } from './address-line'
import { AddressDialog } from './AddressDialog'

/** A field that holds the id of a saved address. One can be added without leaving the form. */
export function AddressChooser({ kind, ...frame }: FieldProps & { kind: AddressKind }) {
  const { t } = useTranslation()
  const read = useRead('addresses.list', {})
  const addresses = read.data?.filter((address) => address.kind === kind)
  const { field, fieldState } = useController<Record<string, string | undefined>>({
    name: frame.name,
    rules: { validate: (id) => frame.optional === true || Boolean(id) || t('address.required') },
  })
  const { value = '', onChange, ref } = field
  const [adding, setAdding] = useState(false)
  // The backend does not say which id it gave, so the new address is the one that was not there before.
  const idsBeforeAdding = useRef<string[]>(undefined)

  useEffect(() => {
    if (!addresses) return
    const ids = addresses.map(({ id }) => id)
    const added = ids.find((id) => idsBeforeAdding.current?.includes(id) === false)
    if (added) idsBeforeAdding.current = undefined
    const sole = ids.length === 1 ? ids[0] : undefined
    const chosen = added ?? (ids.includes(value) ? value : (sole ?? ''))
    if (chosen !== value) onChange(chosen)
  }, [addresses, value, onChange])

  function startAdding() {
    idsBeforeAdding.current = addresses?.map(({ id }) => id)
    setAdding(true)
  }

  return (
    <FieldFrame {...frame} labelling="group" error={fieldState.error?.message}>
      {(control, labelId) => (
        <Stack>
          <Loaded read={read}>
            {() => (
              <>
                {addresses?.length ? (
                  <RadioGroup
                    {...control}
                    aria-labelledby={labelId}
                    aria-required={!frame.optional}
                    value={value}
                    onChange={(_event, data) => onChange(data.value)}
                  >
                    {addresses.map((address, index) => (
                      <Radio
                        key={address.id}
                        ref={index === 0 ? ref : undefined}
                        value={address.id}
                        label={addressLine(address)}
                      />
                    ))}
                  </RadioGroup>
                ) : (
                  <Muted>{t(`address.${kind}.none`)}</Muted>
                )}
                <Row>
                  <Button ref={addresses?.length ? undefined : ref} icon={<AddRegular />} onClick={startAdding}>
                    {t(`address.${kind}.add`)}
                  </Button>
                </Row>
              </>
            )}
          </Loaded>
          {adding && <AddressDialog kind={kind} onClose={() => setAdding(false)} />}
        </Stack>
      )}
    </FieldFrame>
  )
}
