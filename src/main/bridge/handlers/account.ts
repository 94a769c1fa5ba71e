import { changesContact } from '../../../shared/contact-change'
import type { accountMethods } from '../../../shared/contract/account'
import { fail, ok } from '../../../shared/result'
import { changePassword, readCitizen, updateProfile } from '../../backend/account'
import type { HandlersOf } from '../gate'

export const accountHandlers = (): HandlersOf<typeof accountMethods> => ({
  'account.updateProfile': async ({ currentPassword, ...profile }, { api, session }) => {
    const before = session.citizen
    if (!before) return fail('signed-out')
    if (before.kind === 'company' && !(profile.companyName && profile.tradeRegister)) return fail('invalid-input')
    if (changesContact(before, profile)) {
      const confirmed = currentPassword ? await session.confirmPassword(currentPassword) : fail('wrong-password')
      if (!confirmed.ok) return confirmed
    }
    const updated = await updateProfile(api, profile)
    if (!updated.ok) return updated
    // The change is made even if reading it back fails.
    const stored = await readCitizen(api)
    const citizen = stored.ok ? stored.value : { ...before, ...profile }
    await session.updateCitizen(citizen)
    return ok(citizen)
  },

  'account.changePassword': async ({ currentPassword, newPassword }, { api, session }) => {
    const confirmed = await session.confirmPassword(currentPassword)
    return confirmed.ok ? changePassword(api, newPassword) : confirmed
  },
})
