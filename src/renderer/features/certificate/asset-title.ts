import type { Asset } from '../../../shared/contract/certificate'

export const assetTitle = ({ kind, description, number }: Asset) =>
  [kind, description].filter(Boolean).join(': ') || number

/** With the address, since two flats may be described alike. */
export const assetLine = (asset: Asset) => [assetTitle(asset), asset.address].filter(Boolean).join(', ')
