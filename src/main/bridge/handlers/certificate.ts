import type { certificateMethods } from '../../../shared/contract/certificate'
import { fileCertificateRequest, listAssets } from '../../filings/certificate'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

export const certificateHandlers = (services: Services): HandlersOf<typeof certificateMethods> => ({
  'certificate.assets': (_input, visit) => listAssets(services, visit),
  'certificate.request': (application, visit) => fileCertificateRequest(services, visit, application),
})
