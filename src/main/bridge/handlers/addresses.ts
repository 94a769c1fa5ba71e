import type { addressMethods } from '../../../shared/contract/addresses'
import { deleteAddress, listAddresses, saveAddress } from '../../backend/addresses'
import type { HandlersOf } from '../gate'

export const addressHandlers = (): HandlersOf<typeof addressMethods> => ({
  'addresses.list': (_input, { api }) => listAddresses(api),
  'addresses.save': (address, { api }) => saveAddress(api, address),
  'addresses.delete': ({ id }, { api }) => deleteAddress(api, id),
})
