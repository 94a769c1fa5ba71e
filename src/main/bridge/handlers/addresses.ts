import type { addressMethods } from '../../../shared/contract/addresses'
import { listAddresses } from '../../backend/addresses'
import { deleteAddress, saveAddress } from '../../accounts/account-changes'
import type { HandlersOf } from '../gate'

export const addressHandlers = (): HandlersOf<typeof addressMethods> => ({
  'addresses.list': (_input, { api }) => listAddresses(api),
  'addresses.save': (address, visit) => saveAddress(visit, address),
  'addresses.delete': ({ id }, visit) => deleteAddress(visit, id),
})
