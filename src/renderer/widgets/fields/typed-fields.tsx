// One field for each kind of typed value. The sign-in box has a file of its own, so that the resting screen
// does not load these parsers.
import { useTranslation } from 'react-i18next'
import * as values from '../../../shared/values'
import { parseCompanyName } from '../../../shared/values/company-name'
import { doubtCnp, doubtName } from '../../../shared/values/doubts'
import { VIN_LENGTH } from '../../../shared/values/vin'
import { Secret } from '../../ui/fields/left-to-citizen'
import { TextField, type TextFieldProps } from '../../ui/fields/TextField'
import type { Parser } from '../../ui/fields/use-parsed-field'

export type TypedFieldProps = Omit<TextFieldProps, 'parse' | 'inputMode' | 'autoCapitalize'>

function typedField(
  parse: Parser,
  usual: Pick<TextFieldProps, 'inputMode' | 'autoCapitalize' | 'doubt' | 'fullLength'>,
) {
  return function TypedField(props: TypedFieldProps) {
    return <TextField {...usual} {...props} parse={parse} />
  }
}

const DIGITS = { inputMode: 'numeric' } as const
const CAPITALS = { autoCapitalize: 'characters' } as const

function secretField(parse: Parser) {
  return function SecretField(props: TypedFieldProps) {
    return (
      <Secret name={props.name} label={props.label}>
        <TextField {...props} {...DIGITS} parse={parse} />
      </Secret>
    )
  }
}

export const CnpField = typedField(values.parseCnp, { ...DIGITS, doubt: doubtCnp })
export const CuiField = typedField(values.parseCui, DIGITS)
export const CnpOrCuiField = typedField(values.parseCnpOrCui, { ...DIGITS, doubt: doubtCnp })
export const TradeRegisterField = typedField(values.parseTradeRegister, CAPITALS)
export const IdCardSeriesField = typedField(values.parseIdCardSeries, CAPITALS)
export const IdCardNumberField = typedField(values.parseIdCardNumber, DIGITS)
export const PhoneField = typedField(values.parsePhone, { inputMode: 'tel' })
export const MobileField = typedField(values.parseMobile, { inputMode: 'tel' })
export const EmailField = typedField(values.parseEmail, { inputMode: 'email', autoCapitalize: 'none' })
export const IbanField = typedField(values.parseIban, CAPITALS)
export const VinField = typedField(values.parseVin, { ...CAPITALS, fullLength: VIN_LENGTH })
export const AmountField = typedField(values.parseAmount, { inputMode: 'decimal' })
export const DecimalField = typedField(values.parseDecimal, { inputMode: 'decimal' })
export const IntegerField = typedField(values.parseInteger, DIGITS)
export const YearField = typedField(values.parseYear, DIGITS)
export const NameField = typedField(values.parseName, { autoCapitalize: 'words', doubt: doubtName })
export const NameOrCompanyField = typedField(parseCompanyName, { autoCapitalize: 'words', doubt: doubtName })
export const SmsCodeField = secretField(values.parseSmsCode)
export const PinField = secretField(values.parsePin)

export function DateField(props: TypedFieldProps) {
  const { t } = useTranslation()
  return <TextField hint={t('common.dateHint')} {...props} parse={values.parseDate} inputMode="decimal" />
}
