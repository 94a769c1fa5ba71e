import type { Asset } from '../../shared/contract/certificate'
import type { FormId } from '../../shared/forms/catalogue'
import { useDraft } from './drafts'

declare module './drafts' {
  interface Drafts {
    /** The vehicle or property that a form is being opened for. The form drops it once it has filled itself in. */
    chosenAsset: { formId: FormId; asset: Asset }
  }
}

export function useChosenAsset(formId: FormId) {
  const chosen = useDraft('chosenAsset')
  return chosen?.formId === formId ? chosen.asset : undefined
}
