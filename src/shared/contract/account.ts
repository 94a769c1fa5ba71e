import { z } from 'zod'
import {
  parseEmail,
  parseIdCardNumber,
  parseIdCardSeries,
  parseName,
  parseNewPassword,
  parsePhone,
  parseTradeRegister,
} from '../values'
import { parseCompanyName } from '../values/company-name'
import { action, password, returns, shortText } from './method'
import type { Citizen } from './session'
import { typed, typedOrBlank } from './typed'

const profile = z.object({
  surname: typed(parseName),
  firstName: typed(parseName),
  email: typed(parseEmail),
  phone: typed(parsePhone),
  idCardSeries: typedOrBlank(parseIdCardSeries),
  idCardNumber: typedOrBlank(parseIdCardNumber),
  companyName: typedOrBlank(parseCompanyName),
  tradeRegister: typedOrBlank(parseTradeRegister),
})
export type Profile = z.infer<typeof profile>

export const accountMethods = {
  /** `currentPassword` is checked when the email or the phone changes, and may otherwise be empty. */
  'account.updateProfile': action({
    access: 'citizen',
    citizenConfirms: 'changeProfile',
    input: profile.extend({ currentPassword: shortText }),
    output: returns<Citizen>(),
  }),
  'account.changePassword': action({
    access: 'citizen',
    citizenConfirms: 'changePassword',
    input: z.object({ currentPassword: password, newPassword: typed(parseNewPassword) }),
    output: returns<null>(),
  }),
}
