import type { Citizen } from './contract/session'

/** Well above any real name. The backend sets no limit, and a name has to fit on a screen and on a slip. */
const MAX_NAME_LENGTH = 300

export const shortened = (name: string, maxLength = MAX_NAME_LENGTH) =>
  name.length > maxLength ? `${name.slice(0, maxLength).replace(/\p{Cs}$/u, '')}…` : name

/** Surname and first name, then the company in round brackets when there is one. */
export function accountName({ surname, firstName, companyName }: Citizen) {
  return shortened([surname, firstName, companyName && `(${companyName})`].filter(Boolean).join(' '))
}

/** Whose debts are paid: the company's, when the account has one. */
export const payerName = (citizen: Citizen) => shortened(citizen.companyName || accountName(citizen))
