import { z } from 'zod'
import { HOME, OFFICE } from '../accounts/addresses'
import type { Store } from '../store'
import type { Account } from '../store/records'

/** The saved addresses that a request is filed from. */
export const applicantAddresses = z.object({
  source_adresa: z.string(),
  source_sediu_social: z.string(),
  adresa_domiciliu: z.object({}),
  adresa_sediu_social: z.object({}),
})

export function addressProblem(store: Store, account: Account, sent: z.infer<typeof applicantAddresses>) {
  const typeOf = (id: string) => store.addresses.ownedBy(account.id).find((saved) => String(saved.id) === id)?.type
  if (typeOf(sent.source_adresa) !== HOME) return 'Alegeți o adresă de domiciliu salvată în cont.'
  const hasOffice = !['', '-1'].includes(sent.source_sediu_social)
  if (hasOffice && typeOf(sent.source_sediu_social) !== OFFICE) return 'Alegeți un sediu social salvat în cont.'
  return undefined
}
