// The invented people, cards and fines that the sandbox starts with.

export interface Person {
  /** A CNP or a CUI. */
  identifier: string
  lastName: string
  firstName: string
  email: string
  phone: string
}

export interface Account extends Person {
  password: string
}

export interface Accounts {
  /** A person with debts, a home address, past payments, a saved card and two requests. */
  debtor: Account
  /** A company with debts, a home address and a registered office. */
  company: Account & { companyName: string }
  /** A person with no debts and no address. */
  clear: Account
  unconfirmedPhone: Account
  unconfirmedEmail: Account
  /** Enrolled by the office: has a PIN and no account yet. */
  enrolled: Person & { pin: string }
}

function person(identifier: string, lastName: string, firstName: string, email: string, phone: string): Person {
  return { identifier, lastName, firstName, email, phone }
}
const account = (...details: Parameters<typeof person>): Account => ({ ...person(...details), password: 'Parola123!' })

export const accounts: Accounts = {
  debtor: account('1580312400122', 'Popescu', 'Ștefan', 'stefan.popescu@example.com', '0722000101'),
  company: {
    ...account('98765438', 'Ionescu', 'Mădălina', 'office@brutaria.example', '0722000102'),
    companyName: 'Brutăria Spicul Țării SRL',
  },
  clear: account('2900721400340', 'Dumitrescu', 'Ioana', 'ioana.dumitrescu@example.com', '0722000103'),
  unconfirmedPhone: account('1851105400561', 'Marin', 'Andrei', 'andrei.marin@example.com', '0722000104'),
  unconfirmedEmail: account('2790214400784', 'Stănescu', 'Elena', 'elena.stanescu@example.com', '0722000105'),
  enrolled: {
    ...person('2520930400907', 'Vasilescu', 'Maria', 'maria.vasilescu@example.com', '0722000106'),
    pin: '48151623',
  },
}

/** Cards that the gateway takes, with any future expiry and any three-digit CVV. */
export const testCards = {
  success: '4111111111111111',
  decline: '4000000000000002',
  threeDSecure: '4000000000003220',
  /** Pays at the gateway, and declines once it is a saved card. */
  declinesWhenSaved: '4000000000000341',
}

/** Fines that the office has on record. Any other is not found, and can be paid all the same. */
export const finesOnRecord = {
  unpaid: { series: 'PLB', number: '1234567' },
  paid: { series: 'PLB', number: '7654321' },
}
