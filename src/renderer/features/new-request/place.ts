// Where a form opens, and with which answers.
import type { Address, AddressKind } from '../../../shared/contract/addresses'
import { getDraft } from '../../platform/drafts'
import { blankDraft, isBegun, type Draft } from './draft'

export interface Place {
  /** The step's name. Without one, it is the first step. */
  stepName?: string
  /** As it was when the step opened. */
  draft: Draft
  /** Reached from the review, to which it leads back. */
  isChange?: boolean
  /** Sending led here, because an answer is missing or wrong. */
  isInTheWay?: boolean
  /** The form was left at this step, and has been opened again. */
  isResumed?: boolean
}

declare module '../../platform/drafts' {
  interface Drafts {
    [openedForm: `step of form ${string}`]: Pick<Place, 'stepName' | 'isChange' | 'isResumed'>
    /** The clerk has switched to forms on one page, for this visit. */
    isOnePage: boolean
  }
}

/** The address already chosen if it still exists, or else the only one of its kind. */
function addressFor(kind: AddressKind, chosenId: string, addresses: Address[]) {
  const ids = addresses.filter((address) => address.kind === kind).map(({ id }) => id)
  return ids.includes(chosenId) ? chosenId : ((ids.length === 1 ? ids[0] : undefined) ?? '')
}

export const withAddresses = (draft: Draft, addresses: Address[], isCompany: boolean): Draft => ({
  ...draft,
  homeAddressId: addressFor('home', draft.homeAddressId, addresses),
  officeAddressId: isCompany ? addressFor('office', draft.officeAddressId, addresses) : '',
})

export function keptPlace(openingId: string): Place {
  const draft = getDraft(`form ${openingId}`) ?? blankDraft()
  return isBegun(draft) ? { isResumed: true, ...getDraft(`step of form ${openingId}`), draft } : { draft }
}
