import type { requestMethods } from '../../../shared/contract/requests'
import { listRequests } from '../../backend/requests'
import type { HandlersOf } from '../gate'

export const requestHandlers = (): HandlersOf<typeof requestMethods> => ({
  'requests.list': (_input, { api }) => listRequests(api),
})
