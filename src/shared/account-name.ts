import type { Citizen } from './contract/session'

/** Surname and first name, then the company in round brackets when there is one. */
export function accountName({ surname, firstName, companyName }: Citizen) {
  return [surname, firstName, companyName && `(${companyName})`].filter(Boolean).join(' ')
}
