import { useForm, useWatch } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { Address, AddressKind } from '../../../shared/contract/addresses'
import { BUCHAREST_ID, COUNTIES, countyName, SECTORS } from '../../../shared/counties'
import { parseName } from '../../../shared/values'
import { usePlatform } from '../../platform/provider'
import { toast } from '../../platform/toast-list'
import { SelectField } from '../../ui/fields/choice-fields'
import { TextField } from '../../ui/fields/TextField'
import { FormDialog } from '../../ui/FormDialog'
import { Columns } from '../../ui/layout'

type Values = Omit<Address, 'id' | 'kind' | 'countyName'>

const CITY = countyName(BUCHAREST_ID) ?? ''
const IN_BUCHAREST: Values = {
  countyId: BUCHAREST_ID,
  town: CITY,
  sector: '',
  street: '',
  number: '',
  building: '',
  staircase: '',
  floor: '',
  flat: '',
  remarks: '',
}
const COUNTY_OPTIONS = COUNTIES.map(({ id, name }) => ({ value: id, label: name }))
const SECTOR_OPTIONS = SECTORS.map((sector) => ({ value: sector, label: `Sector ${sector}` }))

interface Props {
  kind: AddressKind
  /** The address to edit. Without it, one is added. */
  address?: Address
  onClose: () => void
}

export function AddressDialog({ kind, address, onClose }: Props) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const form = useForm<Values>({ defaultValues: address ?? IN_BUCHAREST })
  const inBucharest = useWatch({ control: form.control, name: 'countyId' }) === BUCHAREST_ID
  const field = (name: keyof Values) => ({ name, label: t(`address.fields.${name}`) })

  /** The town that we filled in must not stay behind in another county. */
  function followCounty() {
    const { countyId, town } = form.getValues()
    if (countyId !== BUCHAREST_ID && town === CITY) form.setValue('town', '')
    if (countyId === BUCHAREST_ID && town === '') form.setValue('town', CITY, { shouldValidate: true })
  }

  async function save(values: Values) {
    const saved = await act('addresses.save', { ...values, id: address?.id, kind })
    if (!saved.ok) return
    toast(t('address.saved'))
    onClose()
  }

  return (
    <FormDialog
      title={t(`address.${kind}.${address ? 'edit' : 'add'}`)}
      submitLabel={t('address.save')}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <Columns>
        <div onChange={followCounty}>
          <SelectField {...field('countyId')} options={COUNTY_OPTIONS} />
        </div>
        <TextField {...field('town')} parse={parseName} autoCapitalize="words" />
        {inBucharest && <SelectField {...field('sector')} options={SECTOR_OPTIONS} optional />}
        <TextField {...field('street')} parse={parseName} autoCapitalize="words" />
        <TextField {...field('number')} />
        {(['building', 'staircase', 'floor', 'flat', 'remarks'] as const).map((name) => (
          <TextField key={name} {...field(name)} optional />
        ))}
      </Columns>
    </FormDialog>
  )
}
