import type { addressMethods } from '../../../shared/contract/addresses'
import { listAddresses } from '../../backend/addresses'
import { deleteAddress, saveAddress } from '../../accounts/account-changes'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

export const addressHandlers = ({ journal }: Services): HandlersOf<typeof addressMethods> => ({
  'addresses.list': (_input, { api }) => listAddresses(api),
  'addresses.save': (address, visit) => saveAddress(journal, visit, address),
  'addresses.delete': ({ id }, visit) => deleteAddress(journal, visit, id),
})
