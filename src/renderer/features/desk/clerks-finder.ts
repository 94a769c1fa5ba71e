import { CERTIFICATE_FORM_ID, type CatalogueForm } from '../../../shared/forms/catalogue'
import { entriesOf, type Found } from '../../widgets/search/entries'
import { createFinder } from '../../widgets/search/finder'

/** Enter takes the first result, so the fiscal certificate must win its tie with the vehicle's. */
const CERTIFICATE_BOOST = 1.25

const isCertificate = (found: Found) => found.kind === 'form' && found.id === CERTIFICATE_FORM_ID

/** The citizens' search without its errands: a clerk knows which form is needed. */
export const createClerksFinder = (forms: CatalogueForm[], isSignedIn: boolean) =>
  createFinder(
    entriesOf([], forms, isSignedIn).map((entry) =>
      isCertificate(entry.target) ? { ...entry, boost: CERTIFICATE_BOOST } : entry,
    ),
  )
