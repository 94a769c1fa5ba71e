import { useEffect } from 'react'

/** Never a password: one that is out of sight must not come back for whoever returns to the sign-in page. */
interface CarriedOver {
  taxId: string
  email: string
}

// In the document's memory, which ends with the visit. The URL and the history would outlast the page that wrote them.
const carried: CarriedOver = { taxId: '', email: '' }

/** What was typed on an earlier public page, for this one to start from. */
export const carriedOver = (): CarriedOver => ({ ...carried })

/** Keeps what is typed on this page for the next one. */
export function useCarryOver({ taxId, email }: Partial<CarriedOver>) {
  useEffect(() => {
    carried.taxId = taxId ?? carried.taxId
    carried.email = email ?? carried.email
  }, [taxId, email])
}
