import type { CertificateApplication } from '../../../shared/contract/certificate'

export type Answers = Omit<CertificateApplication, 'purpose'> & Partial<Pick<CertificateApplication, 'purpose'>>

export const BLANK_ANSWERS: Answers = {
  assetNumbers: [],
  operation: 'issue',
  withoutAssetList: false,
  specifications: '',
  remarks: '',
  homeAddressId: '',
  officeAddressId: '',
}

export const STEPS = ['assets', 'details', 'review'] as const
export type Step = (typeof STEPS)[number]

declare module '../../platform/drafts' {
  interface Drafts {
    certificate: Answers
    certificateStep: Step
  }
}
