import { parseSignInId } from '../../../shared/values'
import { TextField, type TextFieldProps } from '../../ui/fields/TextField'

/** A CNP or a CUI where the backend decides: a wrong check digit is a hint, never a block. */
export const SignInIdField = (props: TextFieldProps) => (
  <TextField {...props} parse={parseSignInId} inputMode="numeric" />
)
