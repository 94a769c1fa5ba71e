import type { accountMethods } from '../../../shared/contract/account'
import { fail } from '../../../shared/result'
import { changePassword, updateProfile } from '../../accounts/account-changes'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

export const accountHandlers = ({ journal }: Services): HandlersOf<typeof accountMethods> => ({
  'account.updateProfile': ({ currentPassword, ...profile }, visit) => {
    const isCompany = visit.session.citizen?.kind === 'company'
    if (isCompany && !(profile.companyName && profile.tradeRegister)) return fail('invalid-input')
    return updateProfile(journal, visit, profile, currentPassword)
  },
  'account.changePassword': (passwords, visit) => changePassword(journal, visit, passwords),
})
