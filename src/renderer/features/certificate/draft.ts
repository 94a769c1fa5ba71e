import { create } from 'zustand'
import type { CertificateApplication } from '../../../shared/contract/certificate'

export type Answers = Omit<CertificateApplication, 'purpose'> & Partial<Pick<CertificateApplication, 'purpose'>>

export const BLANK_DRAFT: { answers: Answers } = {
  answers: {
    assetNumbers: [],
    operation: 'issue',
    withoutAssetList: false,
    specifications: '',
    remarks: '',
    homeAddressId: '',
    officeAddressId: '',
  },
}

/** Outlives the screen, so that leaving to pay a debt or to check the list loses nothing. It ends with the visit. */
export const useDraft = create(() => BLANK_DRAFT)
