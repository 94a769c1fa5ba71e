import { z } from 'zod'
import { parseText } from '../values/text'
import { action, backendId, noInput, read, returns, shortText } from './method'
import { REQUEST_LISTS, type Filed } from './requests'
import { typedOrBlank } from './typed'

/** One taxable item on the citizen's tax roll. */
export interface Asset {
  number: string
  kind: string
  description: string
  address: string
}

const application = z.object({
  assetNumbers: z.array(shortText).min(1),
  operation: z.enum(['issue', 'reissue', 'check']),
  purpose: z.enum(['sale', 'inheritance', 'other']),
  withoutAssetList: z.boolean(),
  specifications: typedOrBlank(parseText),
  remarks: typedOrBlank(parseText),
  homeAddressId: backendId,
  officeAddressId: backendId.or(z.literal('')),
})
export type CertificateApplication = z.infer<typeof application>

export const certificateMethods = {
  'certificate.assets': read({ access: 'citizen', input: noInput, output: returns<Asset[]>() }),
  /** For assets that `certificate.assets` has listed in this visit. */
  'certificate.request': action({
    access: 'citizen',
    citizenConfirms: 'file',
    invalidates: REQUEST_LISTS,
    input: application,
    output: returns<Filed>(),
  }),
}
