import type { Asset } from '../../../shared/contract/certificate'

export const assetTitle = ({ kind, description, number }: Asset) =>
  [kind, description].filter(Boolean).join(': ') || number
